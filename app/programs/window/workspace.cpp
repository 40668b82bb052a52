#include "app/programs/window/workspace.h"

#include "app/base/wording/words.h"
#include "app/classroom/authoring/page_fields.h"
#include "app/classroom/authoring/pages_panel.h"
#include "app/classroom/lessons/lesson_bar.h"
#include "app/editor/controls/painted_widget.h"
#include "app/editor/panels/details_panel.h"
#include "app/programs/window/check_commands.h"
#include "app/programs/window/wiring.h"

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

constexpr int sideOfLesson = 300;
constexpr int visitedOfLesson = 180;

/// Beside a lesson's board, with the splitters' handles.
int widthOfPanels(const Shown& shown)
{
    const auto isThere = [&](Part part) { return isInSight(part, shown); };
    const std::array side{Part::QueuePanel, Part::CodePanel, Part::MovesPanel, Part::DialPanel};
    return (std::ranges::any_of(side, isThere) ? sideOfLesson + 1 : 0)
        + (isThere(Part::VisitedPanel) ? visitedOfLesson + 1 : 0);
}

} // namespace

Workspace::Workspace(Session& session, const Editor& editor, Classroom& classroom, BoardView* board,
                     const Actions& actions)
    : session_(session), checker_(classroom.checker), author_(classroom.author),
      tutor_(classroom.tutor), header_(makeHeader(session, actions)),
      lesson_(new LessonBar(classroom.tutor, actions)),
      pages_(makePagesPanel(classroom.author, session, actions)),
      pageFields_(new PageFields(classroom.author, actions)),
      footer_(makeFooter(session, editor, *board, classroom.tutor, actions)),
      findings_(makeFindingsPanel(session, classroom.checker, actions)),
      watched_(makeWatchPanel(session)),
      presentation_(new Presentation(session, classroom.tutor, *board, this)),
      columns_(splitterNamed("columns", Qt::Horizontal)),
      boards_(splitterNamed("boards", Qt::Horizontal)), side_(splitterNamed("side", Qt::Vertical)),
      coverView_(
          new PaintedWidget(Words::tr("The page"), [this](QPainter& painter, const QRectF& room) {
              paintCover(painter, room, cover_.value_or(Cover()), session_.theme());
          }))
{
    coverView_->setObjectName("cover");
    place(columns_, {makeToolsPanel(session, actions), Part::ToolsPanel}, 0);
    columns_->addWidget(makeBoardArea(board, actions));
    columns_->setStretchFactor(1, 1);
    columns_->addWidget(side_);
    fillSideColumn(board, actions);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(header_);
    body_ = rowOf({lesson_}, 0);
    body_->addLayout(layOutMiddle(), 1);
    column->addLayout(body_, 1);
    connect(pageFields_, &PageFields::finished, board, qOverload<>(&QWidget::setFocus));

    for (QSplitter* splitter : {columns_, boards_, side_})
        splitter->restoreState(
            session.preferences().settings().value(layoutKeyOf(*splitter)).toByteArray());
    connect(&session, &Session::modeChanged, this, &Workspace::showPanels);
    connect(&session, &Session::optionsChanged, this, &Workspace::showPanels);
    connect(&session.document(), &Document::mapReplaced, this, &Workspace::showPanels);
    connect(&classroom.tutor, &Tutor::changed, this, &Workspace::showPanels);
    // The timeline, a cell's card and the list of moves all lead to later steps.
    connect(&classroom.tutor, &Tutor::changed, this, [this, &tutor = classroom.tutor] {
        for (QWidget* part : {footer_, static_cast<QWidget*>(columns_)})
            part->setAttribute(Qt::WA_TransparentForMouseEvents, tutor.withholdsSearch());
    });
    connect(&author_, &Author::changed, this, &Workspace::showPanels);
    connect(&checker_, &Checker::changed, this, &Workspace::showPanels);
    showPanels();
}

QLayout* Workspace::layOutMiddle()
{
    auto* boardOrCover = new QWidget;
    boardOrCover->setLayout(rowOf({columns_, coverView_}, 0));
    QBoxLayout* row = rowOf({findings_, watched_}, 0);
    row->insertLayout(0, presentation_->layOutRound(boardOrCover), 1);
    auto* underPages = new QVBoxLayout;
    underPages->addWidget(pages_);
    underPages->addLayout(row, 1);
    QBoxLayout* besideFields = rowOf({pageFields_}, 0);
    besideFields->addLayout(underPages, 1);
    auto* middle = new QVBoxLayout;
    middle->setSpacing(0);
    middle->addLayout(besideFields, 1);

    middle->addWidget(footer_);
    return middle;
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
    place(boards_, {makeVisitedPanel(session_, *board), Part::VisitedPanel}, 1);
    boards_->setSizes({690, 240});
    return boards_;
}

void Workspace::fillSideColumn(BoardView* board, const Actions& actions)
{
    auto* details = new DetailsPanel(session_.document(), actions);
    connect(actions["rename-map"], &QAction::triggered, details, &DetailsPanel::editTitle);
    connect(details, &DetailsPanel::finished, board, qOverload<>(&QWidget::setFocus));
    place(side_, {makeMapsPanel(session_, actions), Part::MapsPanel}, 1);
    place(side_, {details, Part::DetailsPanel}, 0);
    place(side_, {makeQueuePanel(session_), Part::QueuePanel}, 1);
    place(side_, {makeCodePanel(session_, actions), Part::CodePanel}, 0);
    place(side_, {makeMovesPanel(session_), Part::MovesPanel}, 1);
    place(side_, {makeDialPanel(session_), Part::DialPanel}, 0);
    // Users' settings keep the sizes in this order, so a new panel goes last.
    place(side_, {makeDesignPanel(session_, *board, actions), Part::DesignPanel}, 0);

    columns_->setSizes({186, 700, 324});
}

void Workspace::placeLessonBar(bool isPresenting)
{
    if (isPresenting == (lesson_->parent() != this))
        return;
    if (isPresenting)
        presentation_->takeIn(lesson_);
    else
        body_->insertWidget(0, lesson_);
    lesson_->arrange(isPresenting);
}

const Page* Workspace::pageInHand() const
{
    return tutor_.isTeaching() ? &tutor_.page()
        : author_.isInSight()  ? &author_.draft().page()
                               : nullptr;
}

void Workspace::showCover()
{
    const Page* page = pageInHand();
    if (!page || page->hasBoard() || session_.shown().isRace())
        cover_.reset();
    else if (page->isTitle || std::exchange(pictureOfCover_, page->picture) != page->picture
             || !cover_ || cover_->picture.isNull())
        cover_ = page->cover();
    coverView_->setAccessibleDescription(cover_ ? cover_->title : QString());
    coverView_->update();
}

/// Through a lesson the board keeps its size and place: a page with fewer panels than another
/// leaves their room empty.
void Workspace::sizePanels()
{
    const bool isLesson = tutor_.isTeaching() && !session_.isPresenting();
    int room = 0;
    for (const Page& page :
         isLesson && !session_.shown().isWide() ? tutor_.lesson().pages : QList<Page>())
        room =
            std::max(room, page.shown.isWide() || !page.hasBoard() ? 0 : widthOfPanels(page.shown));
    boards_->setContentsMargins(0, 0, std::max(0, room - widthOfPanels(session_.shown())), 0);

    const bool isDrawing = session_.shown().mode == Mode::Draw;
    const int widestSide = !isDrawing     ? QWIDGETSIZE_MAX
        : session_.document().count() > 1 ? 270
                                          : 230;
    // A splitter takes its limit from its panels, and keeps to a limit only for what stretches.
    for (int index = 0; index < side_->count(); ++index)
        side_->widget(index)->setMaximumWidth(isLesson ? sideOfLesson : widestSide);
    side_->setMinimumWidth(isLesson ? sideOfLesson : 0);
    columns_->setStretchFactor(columns_->indexOf(side_), isLesson || isDrawing ? 1 : 0);

    placeVisited(isLesson);
}

/// Under a wide map and beside any other, where it takes least from the board.
void Workspace::placeVisited(bool isLesson)
{
    const Area area = mapScene(session_.shown().level).shownArea();
    const bool isUnder =
        !isLesson && !session_.shown().puzzle().isMapless() && area.columns >= 2 * area.rows;
    if (isUnder != (boards_->orientation() == Qt::Vertical)) {
        boards_->setOrientation(isUnder ? Qt::Vertical : Qt::Horizontal);
        boards_->setSizes(isUnder ? QList{450, 160} : QList{690, 240});
    }
    boards_->widget(1)->setMinimumWidth(isLesson ? visitedOfLesson : 0);
    boards_->widget(1)->setMaximumWidth(isLesson ? visitedOfLesson : QWIDGETSIZE_MAX);
}

/// What leaves goes first, or the window would grow to hold both sets of panels.
void Workspace::showPanels()
{
    const bool isPresenting = session_.isPresenting();
    if (!isPresenting)
        presentation_->arrange();
    placeLessonBar(isPresenting);
    header_->setHidden(isPresenting);
    showCover();
    footer_->setHidden(isPresenting || cover_);
    sizePanels();
    // On a small screen the panels give way to a page's words, where the window would grow.
    columns_->setMinimumSize(pageInHand() ? QSize(1, 1) : QSize(0, 0));
    // The findings take the place of all else on the right, and wait while a race tells the same.
    const bool hasFindings = checker_.isOpen() && !isPresenting && !session_.shown().isRace();
    const bool isWatching =
        !isPresenting && session_.shown().isRace() && watchedIn(session_.shown().race);
    std::vector<std::pair<QWidget*, bool>> wanted{
        {findings_, hasFindings},      {watched_, isWatching},
        {pages_, author_.isInSight()}, {pageFields_, author_.isInSight()},
        {columns_, !cover_},           {coverView_, cover_.has_value()}};
    bool isSideUsed = false;
    for (const auto& [panel, part] : placements_) {
        const bool isShown = !isPresenting && isInSight(part, session_.shown())
            && (part != Part::MapsPanel || session_.document().count() > 1);
        wanted.emplace_back(panel, isShown);
        isSideUsed = isSideUsed || (isShown && panel->parent() == side_);
    }
    wanted.emplace_back(side_, isSideUsed && !hasFindings && !isWatching);
    for (const bool isComing : {false, true}) {
        for (const auto& [panel, isShown] : wanted) {
            if (isShown == isComing)
                panel->setVisible(isShown);
        }
        boards_->updateGeometry();
        columns_->updateGeometry();
    }
    if (isPresenting)
        presentation_->arrange();
}

} // namespace gridwave
