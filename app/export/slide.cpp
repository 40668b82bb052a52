#include "app/export/slide.h"

#include "app/board/colour_key.h"
#include "app/board/plane_cards.h"
#include "app/board/state_rows.h"

namespace gridwave {
namespace {

/// Lays a slide out by cutting its parts from the edges of what is left. The board gets the rest.
class Slide {
public:
    Slide(QPainter& painter, const Theme& theme, QSizeF size)
        : painter_(painter), theme_(theme), rest_({}, size)
    {
    }

    void addTitle(const QString& title)
    {
        const QRectF band = cut(Qt::TopEdge, 44).adjusted(20, 10, -20, 0);
        painter_.setFont(interfaceFont(20, QFont::DemiBold));
        painter_.setPen(theme_.text);
        painter_.drawText(
            band, Qt::AlignVCenter,
            painter_.fontMetrics().elidedText(title, Qt::ElideRight, qRound(band.width())));
    }

    void addSentence(const QString& sentence)
    {
        const QRectF band = cut(Qt::BottomEdge, 64);
        painter_.fillRect(band, theme_.surface);
        painter_.setFont(interfaceFont(17));
        painter_.setPen(theme_.text);
        painter_.drawText(band.adjusted(20, 0, -20, 0), Qt::AlignVCenter | Qt::TextWordWrap,
                          sentence);
    }

    void addQueue(const Frame& frame)
    {
        const QRectF card = cut(Qt::RightEdge, 270).adjusted(0, 12, -12, -12);
        painter_.setPen(theme_.line);
        painter_.setBrush(theme_.surface);
        painter_.drawRoundedRect(card, 9, 9);
        painter_.setFont(interfaceFont(14, QFont::DemiBold));
        painter_.setPen(theme_.text);
        painter_.drawText(card.topLeft() + QPointF(12, 24), queueHeading(frame));
        addQueueRows(frame, card.adjusted(6, 36, -6, -6));
    }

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
    void addBoard(const Scene& scene, Viewpoint viewpoint, double pixelsPerUnit)
    {
        constexpr double roomyCell = 64;
        const double detail = kindOf(scene.view).spreadsStates
            ? 1
            : std::clamp(roomyCell / cameraFor(scene, viewpoint, rest_).zoom, 1.0,
                         std::max(1.0, pixelsPerUnit));
        if (viewpoint.closeUp)
            viewpoint.closeUp->zoom *= detail;
        const Camera camera =
            cameraFor(scene, viewpoint, QTransform::fromScale(detail, detail).mapRect(rest_));
        painter_.scale(1 / detail, 1 / detail);
        paintScene({painter_, camera, theme_}, scene);
    }

private:
    /// The front of the queue and its back, with dots between them if it is too long.
    void addQueueRows(const Frame& frame, const QRectF& rect)
    {
        const int count = queueRowCount(frame);
        const int places = std::min(count, static_cast<int>(rect.height() / stateRowHeight));
        const int gap = places < count ? places - 3 : places;
        for (int place = 0; place < places; ++place) {
            const QRectF row(rect.left(), rect.top() + place * stateRowHeight, rect.width(),
                             stateRowHeight);
            if (place == gap)
                drawCentredText(painter_, row.center(), "· · ·", interfaceFont(16),
                                theme_.faintText);
            else
                paintStateRow(painter_, row,
                              queueRowAt(frame, place < gap ? place : count - places + place),
                              frame.puzzle(), theme_);
        }
    }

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

} // namespace

void paintSlide(QPainter& painter, const Storyboard& storyboard, const Shot& shot)
{
    const ExportOptions& options = storyboard.options();
    const Shown shown = storyboard.shownIn(shot);
    const Scene scene = sceneOf(shown, storyboard.findings());
    const bool isCrowded =
        scene.frame && shown.has(Part::QueuePanel) && shown.has(Part::VisitedPanel);
    const double scale = std::min(options.size.width() / (isCrowded ? 1000.0 : 800.0),
                                  options.size.height() / 540.0);
    const PainterScope scope(painter);
    painter.fillRect(QRect({}, options.size), options.theme->backdrop);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);

    Slide slide(painter, *options.theme, QSizeF(options.size) / scale);
    if (shown.has(Part::Sentence))
        slide.addSentence(sentenceOf(shown, storyboard.findings()));
    if (scene.frame && shown.has(Part::QueuePanel))
        slide.addQueue(*scene.frame);
    if (scene.frame && shown.has(Part::VisitedPanel))
        slide.addVisited(scene);
    if (const QString title = printableTitle(storyboard.level());
        shown.has(Part::Title) && !title.isEmpty())
        slide.addTitle(title);
    if (scene.frame && shown.has(Part::ColourKey) && !kindOf(scene.view).hasOwnColourKey)
        slide.addColourKey(scene);
    slide.addBoard(scene, shown.viewpoint, scale);
}

QImage imageOf(const Storyboard& storyboard, const Shot& shot, double scale)
{
    QImage image((storyboard.options().size * scale).expandedTo({1, 1}), QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(storyboard.options().theme->backdrop);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintSlide(painter, storyboard, shot);
    return image;
}

QString printableTitle(const Level& level)
{
    const auto isUnprintable = [](QChar sign) {
        return sign.category() == QChar::Other_Control || sign.isNonCharacter();
    };
    return QString::fromStdString(level.title).simplified().removeIf(isUnprintable);
}

} // namespace gridwave
