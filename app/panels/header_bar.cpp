#include "app/panels/header_bar.h"

#include "app/wording/messages.h"
#include "app/wording/words.h"

namespace gridwave {

HeaderBar::HeaderBar(const Session& session, const Actions& actions)
    : session_(session), pager_(new QWidget), page_(plainLabel()), title_(new ElidedLabel),
      views_(segmentsFor({actions["flat"], actions["solid"]}, "view")), answer_(plainLabel())
{
    pager_->setLayout(
        rowOf({buttonFor(actions["previous-map"]), page_, buttonFor(actions["next-map"])}, 2));
    title_->setObjectName("title");
    answer_->setObjectName("answer");
    answer_->setAlignment(Qt::AlignCenter);
    answer_->setMinimumWidth(166);
    answer_->setFixedHeight(33);

    QFrame* modes = segmentsFor(
        {actions["draw"], actions["search"], actions["solution"], actions["play"]}, "mode");
    QBoxLayout* row = rowOf({modes, pager_, title_, views_, answer_}, 14);
    row->setStretchFactor(title_, 1);
    row->setContentsMargins(12, 4, 12, 9);
    setLayout(row);
    connect(&session, &Session::changed, this, &HeaderBar::refresh);
    connect(&session.document(), &Document::levelChanged, this, &HeaderBar::refresh);
}

void HeaderBar::refresh()
{
    const Document& document = session_.document();
    const Level& level = document.current();
    pager_->setVisible(document.count() > 1);
    page_->setText(tr("%1 of %2").arg(document.currentIndex() + 1).arg(document.count()));
    constexpr int widestName = 220; // So that the puzzle and the size stay in view.
    const QString name = title_->fontMetrics().elidedText(levelName(level, document.currentIndex()),
                                                          Qt::ElideRight, widestName);
    title_->setText(QStringList{name, wordingOf(*level.puzzle).name(),
                                sizeText(level.map.rows(), level.map.columns())}
                        .join("  ·  "));
    views_->setVisible(session_.mode() != Mode::Draw);

    const Answer answer = session_.shown(session_.findings().answer);
    answer_->setText(answerText(answer));
    if (answer.kind == Answer::Kind::Searching || answer.kind == Answer::Kind::Hidden)
        setRole(*answer_, "pending");
    else
        setRole(*answer_, answer.kind == Answer::Kind::Route ? "good" : "bad");
}

} // namespace gridwave
