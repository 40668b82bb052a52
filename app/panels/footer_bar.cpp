#include "app/panels/footer_bar.h"

#include "app/controls/transport.h"
#include "app/panels/timeline.h"
#include "app/wording/words.h"

namespace gridwave {

FooterBar::FooterBar(Session& session, const Actions& actions)
    : session_(session), sentence_(plainLabel({}, "sentence")), position_(plainLabel({}, "faint")),
      score_(plainLabel({}, "heading"))
{
    setRole(*this, "footer");
    sentence_->setObjectName("sentence");
    sentence_->setWordWrap(true);
    transport_ = makeTransport(actions);
    gameControls_ = makeGameControls(actions);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 4, 16, 4);
    column->setSpacing(0);
    column->addWidget(new SteadyLabel(sentence_, 48)); // Always room for two lines.
    column->addWidget(transport_);
    column->addWidget(gameControls_);
    connect(&session, &Session::changed, this, &FooterBar::refresh);
}

QWidget* FooterBar::makeTransport(const Actions& actions)
{
    const QString stepSizeName = tr("Size of a step");
    solutionStepSize_ =
        choiceButton(stepSizeName, tr("Step: %1"), {actions["by-whole-move"], actions["by-frame"]});
    searchOnly_ = {choiceButton(stepSizeName, tr("Step: %1"),
                                {actions["by-move"], actions["by-state"], actions["by-layer"]}),
                   buttonFor(actions["to-target"]), buttonFor(actions["flood"]),
                   buttonFor(actions["tree"])};
    auto* timeline = new Timeline(session_);
    position_->setObjectName("position");
    position_->setAlignment(Qt::AlignCenter);
    position_->setFixedSize(96, 62);
    position_->setWordWrap(true);

    QBoxLayout* row = rowOf({searchOnly_[0], solutionStepSize_, speedButton(actions),
                             searchOnly_[1], searchOnly_[2], searchOnly_[3], timeline, position_},
                            5);
    row->insertLayout(0, transportButtons(actions));
    row->setStretchFactor(timeline, 1);
    auto* transport = new QWidget;
    transport->setLayout(row);
    return transport;
}

QWidget* FooterBar::makeGameControls(const Actions& actions)
{
    score_->setObjectName("score");
    waitButton_ = labelledButtonFor(actions["wait"]);
    QBoxLayout* row =
        rowOf({buttonFor(actions["go-left"], "outlined"), buttonFor(actions["go-up"], "outlined"),
               buttonFor(actions["go-down"], "outlined"),
               buttonFor(actions["go-right"], "outlined"), waitButton_});
    row->addSpacing(20);
    row->addLayout(
        rowOf({labelledButtonFor(actions["take-back"]), labelledButtonFor(actions["restart"]),
               labelledButtonFor(actions["hint"]), nullptr, score_}),
        1);
    auto* controls = new QWidget;
    controls->setLayout(row);
    controls->setFixedHeight(62);
    return controls;
}

void FooterBar::refresh()
{
    const Mode mode = session_.mode();
    const bool isHopeless = mode == Mode::Play
        && session_.shown(session_.game().remaining()).kind == Answer::Kind::NoRoute;
    const bool warns = isHopeless
        || (!session_.findings().faults.empty() && (mode == Mode::Draw || !session_.analysis()));
    sentence_->setText(session_.sentence());
    setRole(*sentence_, warns ? "warning" : "sentence");
    transport_->setVisible(mode == Mode::Search || mode == Mode::Solution);
    gameControls_->setVisible(mode == Mode::Play);
    for (QWidget* control : searchOnly_)
        control->setVisible(mode == Mode::Search);
    solutionStepSize_->setVisible(mode == Mode::Solution);
    waitButton_->setVisible(std::ranges::count(session_.puzzle().moves(), Move::Wait) > 0);
    position_->setText(positionText());
    score_->setText(scoreText());
}

QString FooterBar::positionText() const
{
    const Tick tick = session_.player().position();
    if (const std::optional<Frame>& frame = session_.frame())
        return tr("State %1 of\u00A0%2")
            .arg(numberText(frame->takenCount()),
                 numberText(session_.searchTrack().replay->takenCount()));
    const SolutionTrack& track = session_.solutionTrack();
    if (track.moveCount == 0)
        return {};
    const int move = SolutionTrack::moveAt(tick);
    if (tick > 0 && (track.stepsByFrame || tick % SolutionTrack::framesPerMove != 0))
        return tr("Frame %1 of\u00A0%2")
            .arg(tick - (move - 1) * SolutionTrack::framesPerMove)
            .arg(SolutionTrack::framesPerMove);
    return tr("Move %1 of\u00A0%2").arg(numberText(move), numberText(track.moveCount));
}

QString FooterBar::scoreText() const
{
    const QString made = movesText(session_.game().played().length());
    const Answer best = session_.shown(session_.findings().answer);
    return best.kind == Answer::Kind::Route
        ? tr("%1 so far  ·  best %2").arg(made, numberText(best.moves))
        : tr("%1 so far").arg(made);
}

} // namespace gridwave
