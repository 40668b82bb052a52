#include "app/editor/presenting/stage_dialog.h"

#include "app/base/wording/words.h"
#include "app/editor/controls/style.h"
#include "app/editor/controls/widgets.h"
#include <QLayout>
#include <QScreen>

namespace gridwave {

StageDialog::StageDialog(QWidget* parent, Session& session)
    : QDialog(parent), session_(session), openedPresenting_(session.isPresenting())
{
    resize(parent->isFullScreen() ? parent->normalGeometry().size() : parent->size());
    actions_.add(nullptr, "present", Words::tr("&Present")).keys({Qt::Key_F11}).does([&session] {
        session.setPresenting(!session.isPresenting());
    });
    tools_.addCommands(actions_, nullptr);
    connect(&session, &Session::optionsChanged, this, &StageDialog::followPresenting);
}

void StageDialog::reject()
{
    if (session_.isPresenting() && !openedPresenting_)
        session_.setPresenting(false);
    else
        QDialog::reject();
}

void StageDialog::showEvent(QShowEvent* event)
{
    if (isWindow() && session_.isPresenting() && !isFullScreen())
        setFullScreen(*this, true);
    QDialog::showEvent(event);
}

void StageDialog::addBoard(SceneView& board)
{
    tools_.attach({&board, [&board] { return board.markedScene(); },
                   [&board] { return board.camera(); },
                   std::bind_front(&SceneView::setAnnotations, &board)});
    board.setTheme(session_.theme());
    connect(&session_, &Session::optionsChanged, &board,
            [this, &board] { board.setTheme(session_.theme()); });
}

void StageDialog::followPresenting()
{
    const bool isPresenting = session_.isPresenting();
    if (std::exchange(isPresenting_, isPresenting) == isPresenting)
        return;
    if (isWindow() && isVisible())
        setFullScreen(*this, isPresenting);
    magnify(*this, isPresenting ? std::max(1.0, magnificationFor(screen()->size())) : 1);
    arrange(isPresenting);

    tools_.followPresenting(false);
}

} // namespace gridwave
