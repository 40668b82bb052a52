#include "app/classroom/authoring/page_strip.h"

#include "app/base/wording/exercise_wording.h"
#include "app/base/wording/markup.h"
#include "app/classroom/lessons/lesson_slides.h"
#include "app/editor/controls/widgets.h"

#include <QDropEvent>
#include <QStyledItemDelegate>

namespace gridwave {
namespace {

constexpr QSize thumbnailSize(104, 65);
/// A page is laid out at this size, and then made small.
constexpr QSize slideSize(768, 480);

/// Paints a page's number, its picture and its first words.
class ThumbnailDelegate : public QStyledItemDelegate {
public:
    ThumbnailDelegate(const Session& session, QObject* parent)
        : QStyledItemDelegate(parent), session_(session)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override
    {
        return thumbnailSize + QSize(28, 30);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme& theme = session_.theme();
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const QRect frame(option.rect.topLeft() + QPoint(24, 6), thumbnailSize);
        const PainterScope scope(*painter);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->fillRect(frame, theme.backdrop);
        painter->drawPixmap(frame.topLeft(), index.data(Qt::UserRole).value<QPixmap>());
        painter->strokePath(roundedShape(frame, 4),
                            isChosen ? QPen(theme.accent, 3) : QPen(theme.line, 1));
        const QFont font = interfaceFont(12, isChosen ? QFont::DemiBold : QFont::Normal);
        drawCentredText(*painter, frame.topLeft() + QPoint(-13, 9),
                        QString::number(index.row() + 1), font,
                        isChosen ? theme.accent : theme.faintText);
        drawLineOfText(
            *painter, frame.bottomLeft() + QPoint(1, 13), Qt::AlignLeft,
            QFontMetrics(font).elidedText(index.data().toString(), Qt::ElideRight, frame.width()),
            font, theme.text);
    }

private:
    const Session& session_;
};

QString firstWordsOf(const Page& page)
{
    const QString words = page.exercise ? "✎ " + exerciseTitle(*page.exercise)
        : page.question                 ? "? " + page.question->ask
                                        : page.text;
    return withoutMarkup(words.left(200)).simplified();
}

QImage smallPictureOf(const Page& page, const Theme& theme, double pixelRatio,
                      const IsCancelled& isCancelled)
{
    QImage image =
        pictureOfPage(page, false, slideSize, theme, isCancelled)
            .scaled(thumbnailSize * pixelRatio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

} // namespace

PageStrip::PageStrip(LessonDraft& draft, const Session& session) : draft_(draft), session_(session)
{
    setObjectName("pages");
    setAccessibleName(tr("Pages"));
    setRole(*this, "bare");
    setItemDelegate(new ThumbnailDelegate(session, this));
    setUniformItemSizes(true);
    setFlow(LeftToRight);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollMode(ScrollPerPixel);
    setDragDropMode(InternalMove);
    connect(this, &QListWidget::currentRowChanged, this, &PageStrip::choose);
    // Also the page in hand, whose view may have been changed.
    connect(this, &QListWidget::clicked, this, [this] { choose(currentRow()); });
    connect(&draft, &LessonDraft::changed, this, &PageStrip::listPages);
    connect(&session, &Session::optionsChanged, this, [this] {
        if (theme_ != &session_.theme())
            listPages();
    });
    listPages();
}

void PageStrip::choose(int row)
{
    const bool hadFocus = hasFocus();
    if (row >= 0)
        draft_.choose(row);
    if (hadFocus) // A change of mode gives it to the board.
        setFocus();
}

void PageStrip::listPages()
{
    const QSignalBlocker quiet(this);
    if (std::exchange(theme_, &session_.theme()) != &session_.theme())
        thumbnails_.clear();
    const QList<Thumbnail> old = std::exchange(thumbnails_, {});
    while (count() > draft_.pageCount())
        delete item(count() - 1);
    for (int row = 0; const Page& page : draft_.lesson().pages) {
        // Adding, removing or moving a page shifts the others by one at most.
        const QList<Thumbnail> near = old.mid(std::max(0, row - 1), 3);
        const auto kept = std::ranges::find_if(
            near, [&](const Thumbnail& any) { return lookAlike(any.page, page); });
        thumbnails_.append({page, kept == near.end() ? QPixmap() : kept->picture});
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setText(firstWordsOf(page));
        entry->setData(Qt::UserRole, thumbnails_.at(row++).picture);
    }
    setCurrentRow(draft_.pageIndex());
}

void PageStrip::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (!isPainting_)
        paintMissingPicture();
}

/// Only what is in sight, one at a time: each that arrives has the strip painted again.
void PageStrip::paintMissingPicture()
{
    int row = std::max(0, indexAt({1, 1}).row());
    while (row < count() && !thumbnails_.at(row).picture.isNull())
        ++row;
    if (row == count() || visualItemRect(item(row)).left() > width())
        return;
    isPainting_ = true;
    const Page page = thumbnails_.at(row).page;
    worker_.run<QImage>(
        [page, theme = theme_, ratio = devicePixelRatioF()](const IsCancelled& isCancelled) {
            return smallPictureOf(page, *theme, ratio, isCancelled);
        },
        [this, page, theme = theme_](const std::optional<QImage>& image) {
            isPainting_ = false;
            for (Thumbnail& thumbnail : thumbnails_) {
                if (image && theme == theme_ && lookAlike(thumbnail.page, page))
                    thumbnail.picture = QPixmap::fromImage(*image);
            }
            listPages();
            if (image)
                viewport()->update();
        });
}

/// These keys are the window's too, for stepping and for erasing.
bool PageStrip::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const QList<QKeyCombination> own{Qt::Key_Left, Qt::Key_Right, Qt::Key_Home, Qt::Key_End,
                                         Qt::Key_Delete};
        event->setAccepted(own.contains(static_cast<QKeyEvent*>(event)->keyCombination()));
        return true;
    }
    return QListWidget::event(event);
}

void PageStrip::keyPressEvent(QKeyEvent* event)
{
    event->key() == Qt::Key_Delete ? draft_.remove() : QListWidget::keyPressEvent(event);
}

/// The draft moves the page, so that it can be undone.
void PageStrip::dropEvent(QDropEvent* event)
{
    const QModelIndex under = indexAt(event->position().toPoint());
    const int gap = under.isValid()
        ? under.row() + (event->position().x() > visualRect(under).center().x() ? 1 : 0)
        : count();
    event->setDropAction(Qt::IgnoreAction);
    setState(NoState);
    draft_.moveTo(gap > currentRow() ? gap - 1 : gap);
}

} // namespace gridwave
