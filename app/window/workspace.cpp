#include "app/window/workspace.h"

#include "app/panels/details_panel.h"
#include "app/panels/tools_panel.h"
#include "app/window/wiring.h"

#include <QSplitter>

namespace gridwave {
namespace {

QSplitter* splitterNamed(const char* name, Qt::Orientation orientation)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    return splitter;
}

QString layoutKeyOf(const QSplitter& splitter)
{
    return "layout/" + splitter.objectName();
}

} // namespace

Workspace::Workspace(Session& session, Tutor& tutor, BoardView* board, const Actions& actions)
    : session_(session), tutor_(tutor), header_(makeHeader(session, actions)),
      footer_(makeFooter(session, actions)), presenter_(makePresenterBar(session, tutor)),
      columns_(splitterNamed("columns", Qt::Horizontal)),
      boards_(splitterNamed("boards", Qt::Horizontal)), side_(splitterNamed("side", Qt::Vertical))
{
    place(columns_, {new ToolsPanel(actions), Part::ToolsPanel, {Mode::Draw}}, 0);
    columns_->addWidget(makeBoardArea(board, actions));
    columns_->setStretchFactor(1, 1);
    columns_->addWidget(side_);
    fillSideColumn(board, actions);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(header_);
    column->addWidget(makeLessonBar(session, tutor, actions));
    column->addWidget(columns_, 1);
    column->addWidget(footer_);
    column->addWidget(presenter_);

    for (QSplitter* splitter : {columns_, boards_, side_})
        splitter->restoreState(
            session.preferences().settings().value(layoutKeyOf(*splitter)).toByteArray());
    connect(&session, &Session::modeChanged, this, &Workspace::showPanels);
    connect(&session, &Session::optionsChanged, this, &Workspace::showPanels);
    connect(&session.document(), &Document::mapReplaced, this, &Workspace::showPanels);
    connect(&tutor, &Tutor::changed, this, &Workspace::showPanels);
    showPanels();
}

void Workspace::saveLayout() const
{
    for (const QSplitter* splitter : {columns_, boards_, side_})
        session_.preferences().settings().setValue(layoutKeyOf(*splitter), splitter->saveState());
}

void Workspace::place(QSplitter* splitter, const Placement& placement, int stretch)
{
    splitter->addWidget(placement.panel);
    splitter->setStretchFactor(splitter->count() - 1, stretch);
    placements_.push_back(placement);
}

QWidget* Workspace::makeBoardArea(BoardView* board, const Actions& actions)
{
    addCellCard(session_, *board, actions);
    boards_->addWidget(board);
    boards_->setStretchFactor(0, 3);
    place(boards_, {makeVisitedPanel(session_, *board), Part::VisitedPanel, {Mode::Search}}, 1);
    boards_->setSizes({690, 240});
    return boards_;
}

void Workspace::fillSideColumn(BoardView* board, const Actions& actions)
{
    auto* details = new DetailsPanel(session_.document());
    connect(actions["rename-map"], &QAction::triggered, details, &DetailsPanel::editTitle);
    connect(details, &DetailsPanel::finished, board, qOverload<>(&QWidget::setFocus));
    place(side_, {makeMapsPanel(session_, actions), Part::MapsPanel, {Mode::Draw}}, 1);
    place(side_, {details, Part::DetailsPanel, {Mode::Draw}}, 0);
    place(side_, {makeQueuePanel(session_), Part::QueuePanel, {Mode::Search}}, 1);
    place(side_, {makeCodePanel(session_, actions), Part::CodePanel, {Mode::Search}}, 0);
    place(side_, {makeMovesPanel(session_), Part::MovesPanel, {Mode::Solution, Mode::Play}}, 1);
    place(side_, {makeDialPanel(session_), Part::DialPanel, {Mode::Solution, Mode::Play}}, 0);
    columns_->setSizes({186, 700, 324});
}

/// A presentation has no panels, unless a lesson's page singles one out to talk about.
std::vector<QWidget*> Workspace::wantedPanels() const
{
    const bool isPresenting = session_.isPresenting();
    Parts parts = session_.shown().parts;
    if (!hasListing(methodFor(session_.shown().puzzle())))
        parts.setFlag(Part::CodePanel, false);
    if (kindOf(session_.shown().view).spreadsStates)
        parts.setFlag(Part::VisitedPanel, false);
    std::vector<QWidget*> panels;
    for (const auto& [panel, part, modes] : placements_) {
        if (modes.contains(session_.shown().mode) && parts.testFlag(part)
            && !(isPresenting && part == Part::QueuePanel)) // The presenter's bar has it.
            panels.push_back(panel);
    }
    if (isPresenting && !(tutor_.isTeaching() && panels.size() == 1))
        panels.clear();
    return panels;
}

void Workspace::showPanels()
{
    const bool isPresenting = session_.isPresenting();
    if (!isPresenting) // First, or the window would grow to hold all three bars.
        presenter_->hide();
    header_->setHidden(isPresenting);
    footer_->setHidden(isPresenting);
    presenter_->setVisible(isPresenting);
    const std::vector<QWidget*> wanted = wantedPanels();
    bool isSideUsed = false;
    for (const Placement& placement : placements_) {
        const bool isShown = std::ranges::count(wanted, placement.panel) > 0;
        placement.panel->setVisible(isShown);
        isSideUsed = isSideUsed || (isShown && placement.panel->parent() == side_);
    }
    side_->setVisible(isSideUsed);
}

} // namespace gridwave
