#include "app/compare/compared_side.h"

#include "app/controls/painted_widget.h"

#include "app/board/queue_strip.h"
#include "app/controls/widgets.h"
#include "app/wording/mistake_wording.h"
#include "app/wording/words.h"

namespace gridwave {

ComparedSide::ComparedSide(bool isRight, const Session& session, const Player& player)
    : answer_(plainLabel({}, "pending")),
      code_(proseLabel({}, isRight ? "right-code" : "wrong-code")),
      board_(new SceneView(session.theme(),
                           [this, &player] {
                               return frame_ ? std::optional(
                                          searchScene(*frame_, player.playhead().stepProgress()))
                                             : std::nullopt;
                           })),
      sentence_(proseLabel({}, ""))
{
    const QString side = isRight ? "right-" : "wrong-";
    answer_->setObjectName(side + "answer");
    answer_->setFixedHeight(33);
    answer_->setMinimumWidth(104);
    answer_->setAlignment(Qt::AlignCenter);
    sentence_->setObjectName(side + "sentence");

    code_->setAlignment(Qt::AlignVCenter);
    auto* queue =
        new PaintedWidget(tr("Queue"), [this, &session](QPainter& painter, const QRectF& rect) {
            if (frame_)
                paintQueueStrip(painter, rect, *frame_, session.theme());
        });
    queue->setFixedHeight(80);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(
        rowOf({plainLabel(isRight ? Words::tr("The right search") : Words::tr("With the mistake"),
                          "heading"),
               nullptr, answer_}));
    column->addWidget(new SteadyLabel(code_, 40));
    column->addWidget(board_, 1);
    column->addWidget(queue);
    column->addWidget(new SteadyLabel(sentence_, 50));
    connect(&player, &Player::glided, board_, qOverload<>(&QWidget::update));
}

void ComparedSide::setCode(const QString& code)
{
    code_->setText(code);
}

void ComparedSide::setResult(std::optional<Result> result, bool isCorrect)
{
    answer_->setText(result ? resultText(*result) : "?");
    if (result)
        setRole(*answer_, isCorrect ? "good" : "bad");
    else
        setRole(*answer_, "pending");
}

void ComparedSide::setFrame(std::optional<Frame> frame, bool tellsAnswer)
{
    frame_ = std::move(frame);
    sentence_->setText(frame_ ? comparedSentence(*frame_, tellsAnswer) : QString());
    board_->update();
    update();
}

} // namespace gridwave
