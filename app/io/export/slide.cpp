#include "app/io/export/slide.h"

#include "app/editor/controls/style.h"
#include "app/editor/panels/cards.h"
#include "app/painting/cards/colour_key.h"
#include "app/painting/cards/plane_cards.h"
#include "app/painting/cards/queue_strip.h"

namespace gridwave {
namespace {

constexpr double captionMargin = 18;

/// The camera stays where it was put until the action nears the edge, and then goes with it.
Viewpoint::CloseUp followingTheAction(const CloseUp& closeUp, const Scene& scene,
                                      const Camera& fitted)
{
    const QSizeF room = fitted.viewport.size();
    const double zoom = std::min(room.width() / closeUp.cellsInView.width(),
                                 room.height() / closeUp.cellsInView.height());
    const std::optional<QPointF> action = scene.centreOfAction();
    if (!action || zoom <= fitted.zoom)
        return {closeUp.focus, zoom};
    const QPointF reach = QPointF(room.width(), room.height()) * 0.4 / zoom;
    const QPointF focus(
        std::clamp(closeUp.focus.x(), action->x() - reach.x(), action->x() + reach.x()),
        std::clamp(closeUp.focus.y(), action->y() - reach.y(), action->y() + reach.y()));
    return {focus, zoom};
}

/// Lays a slide out by cutting its parts from the edges of what is left. The board gets the rest.
class SlideLayout {
public:
    SlideLayout(QPainter& painter, const Theme& theme, const QRectF& room)
        : painter_(painter), theme_(theme), rest_(room)
    {
    }

    /// Either may be empty.
    void addHeading(const QString& title, const QString& counter)
    {
        QRectF band = cut(Qt::TopEdge, title.isEmpty() ? 32 : 44).adjusted(20, 10, -20, 0);
        painter_.setFont(interfaceFont(15, QFont::DemiBold));
        painter_.setPen(theme_.faintText);
        painter_.drawText(band, Qt::AlignVCenter | Qt::AlignRight, counter);
        band.setRight(band.right() - (counter.isEmpty() ? 0 : 190)); // So that the title is steady.
        painter_.setFont(interfaceFont(20, QFont::DemiBold));
        painter_.setPen(theme_.text);
        painter_.drawText(
            band, Qt::AlignVCenter,
            painter_.fontMetrics().elidedText(title, Qt::ElideRight, qRound(band.width())));
    }

    void addSentence(const QString& sentence, double type, double height)
    {
        const QRectF band = cut(Qt::BottomEdge, height);
        painter_.fillRect(band, theme_.surface);
        drawFittedText(painter_, band.adjusted(20, 0, -20, 0), sentence, interfaceFont(type),
                       theme_.text);
    }

    void addQueueStrip(const Frame& frame, double height)
    {
        const QRectF band = cut(Qt::BottomEdge, height);
        painter_.fillRect(band, theme_.surface);
        paintQueueStrip(painter_, band.adjusted(14, 2, -14, 0), frame, theme_);
    }

    void addCards(const Shown& shown, const Findings& findings)
    {
        paintCards(painter_, cut(Qt::RightEdge, widthOfCards(shown) + 12).adjusted(0, 12, -12, -12),
                   shown, findings, theme_);
    }

    void addTable(const Frame& frame)
    {
        paintTable(painter_, cut(Qt::RightEdge, widthOfTable + 12).adjusted(0, 12, -12, -12), frame,
                   theme_);
    }

    /// The cards go under it.
    void addCaption(const Caption& caption, const Shown& shown, const Findings& findings)
    {
        QRectF column = cut(Qt::RightEdge, widthOfLessonText);
        painter_.fillRect(column, theme_.tint(theme_.accent, 0.06));
        paintCaption(painter_, column.topLeft() + QPointF(captionMargin, captionMargin), caption,
                     theme_);
        column.setTop(column.top() + heightOf(caption) + captionMargin + 4);
        paintCards(painter_, inset(column, 10), shown, findings, theme_);
    }

    void addCover(const Cover& cover) { paintCover(painter_, rest_, cover, theme_); }

    void addVisited(const Scene& scene)
    {
        PlaneCards(scene.frame.value(), scene.shownArea(),
                   cut(Qt::RightEdge, 196).adjusted(0, 12, -10, -12))
            .paint(painter_, theme_, std::nullopt, nullptr);
    }

    void addColourKey(const Scene& scene)
    {
        const ColourKey key(scene, rest_.width());
        key.paint(painter_, cut(Qt::BottomEdge, key.height()).topLeft(), theme_);
    }

    /// A small map is enlarged with the text, so that its lines grow too. A dense one uses every
    /// pixel instead, so that it shows as much detail as the size allows.
    void addBoard(const Scene& scene, Viewpoint viewpoint, const std::optional<CloseUp>& closeUp,
                  double pixelsPerUnit)
    {
        constexpr double roomyCell = 64;
        if (closeUp)
            viewpoint.closeUp =
                followingTheAction(*closeUp, scene, cameraFor(scene, viewpoint, rest_));
        const double detail = kindOf(scene.view).spreadsStates || scene.race
            ? 1
            : std::clamp(roomyCell / cameraFor(scene, viewpoint, rest_).zoom, 1.0,
                         std::max(1.0, pixelsPerUnit));
        if (viewpoint.closeUp)
            viewpoint.closeUp->zoom *= detail;
        const Camera camera =
            cameraFor(scene, viewpoint, QTransform::fromScale(detail, detail).mapRect(rest_));
        const PainterScope scope(painter_);
        painter_.scale(1 / detail, 1 / detail);
        paintScene({painter_, camera, theme_}, scene);
    }

private:
    QRectF cut(Qt::Edge edge, double size)
    {
        QRectF part = rest_;
        if (edge == Qt::TopEdge) {
            part.setHeight(size);
            rest_.setTop(part.bottom());
        } else if (edge == Qt::BottomEdge) {
            part.setTop(part.bottom() - size);
            rest_.setBottom(part.top());
        } else {
            part.setLeft(part.right() - size);
            rest_.setRight(part.left());
        }
        return part;
    }

    QPainter& painter_;
    const Theme& theme_;
    QRectF rest_;
};

/// The table stays, having a place of its own.
Shown withoutQueue(Shown shown)
{
    shown.parts.setFlag(Part::QueuePanel, isInSight(Part::Table, shown));
    return shown;
}

/// Type grows with the picture, as far as leaves the board some room.
double scaleOf(const Slide& slide, QSize size)
{
    const Shown& shown = slide.shown;
    const bool isCrowded = shown.isRace() || !slide.caption.isEmpty()
        || (widthOfCards(shown) > 0 && isInSight(Part::VisitedPanel, shown));
    const bool hasTableToo = isInSight(Part::Table, shown)
        && (isCrowded || widthOfCards(shown) > 0 || isInSight(Part::VisitedPanel, shown));
    const double width = hasTableToo ? 1140 : isCrowded ? 960 : 800;
    return std::min(magnificationFor(size), size.width() / width);
}

/// Each lane of a race has the route that it found, right or wrong.
void addBoldRoutes(Scene& scene, const Findings& findings)
{
    if (!scene.race && findings.chosen() && findings.chosen()->solution())
        scene.boldRoute = findings.chosen()->solution()->states;
    if (!scene.race && !kindOf(scene.view).spreadsStates)
        scene.hidesRoute = true; // The thin one would show beside it.
    for (Scene& lane : scene.lanes) {
        const Frame& frame = lane.frame.value();
        if (const std::optional<State> goal = frame.justFound())
            lane.boldRoute = frame.pathTo(*goal);
        lane.hidesRoute = !kindOf(lane.view).spreadsStates;
    }
}

void paintParts(SlideLayout& layout, const Slide& slide, double scale)
{
    const Shown& shown = slide.shown;
    Scene scene = sceneOf(shown, slide.findings);
    if (slide.hasBoldRoute && !tracesRoute(shown))
        addBoldRoutes(scene, slide.findings);
    const bool isLesson = !slide.caption.isEmpty();
    if (isLesson)
        layout.addCaption(slide.caption, withoutQueue(shown), slide.findings);
    if (slide.cover)
        return layout.addCover(*slide.cover);

    if (shown.has(Part::Sentence))
        layout.addSentence(slide.sentence.value_or(sentenceOf(shown, slide.findings)),
                           isLesson ? 15 : 17, shown.isRace() ? 34 : 64);
    const bool hasTable = scene.frame && isInSight(Part::Table, shown);
    if (isLesson && scene.frame && shown.has(Part::QueuePanel) && !hasTable)
        layout.addQueueStrip(*scene.frame, 76);
    if (!isLesson && widthOfCards(shown) > 0)
        layout.addCards(shown, slide.findings);
    if (hasTable)
        layout.addTable(*scene.frame);
    if (scene.frame && shown.has(Part::VisitedPanel)
        && (!shown.puzzle().isMapless() || isInSight(Part::VisitedPanel, shown)))
        layout.addVisited(scene);
    if (const QString title = shown.has(Part::Title) ? slide.title : QString();
        !title.isEmpty() || !slide.counter.isEmpty())
        layout.addHeading(title, slide.counter);
    if ((scene.frame || scene.race) && isInSight(Part::ColourKey, shown))
        layout.addColourKey(scene);
    layout.addBoard(scene, shown.viewpoint, slide.closeUp, scale);
}

} // namespace

void paintSlide(QPainter& painter, const Slide& slide, QSize size, const Theme& theme)
{
    const double scale = scaleOf(slide, size);
    const PainterScope scope(painter);
    painter.fillRect(QRect({}, size), theme.backdrop);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    SlideLayout layout(painter, theme, {{}, QSizeF(size) / scale});
    paintParts(layout, slide, scale);
}

QSizeF roomOfCaption(const Shown& shown, QSize size)
{
    constexpr double leastForCards = 200;
    const double height = size.height() / scaleOf({shown, {}, {}, {CaptionLine{}}}, size);
    return {widthOfLessonText - 2 * captionMargin,
            height - 2 * captionMargin
                - (widthOfCards(withoutQueue(shown)) > 0 ? leastForCards : 0)};
}

QString printableTitle(const QString& title)
{
    const auto isUnprintable = [](QChar sign) {
        return sign.category() == QChar::Other_Control || sign.isNonCharacter();
    };
    return title.simplified().removeIf(isUnprintable);
}

} // namespace gridwave
