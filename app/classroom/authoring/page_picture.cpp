#include "app/classroom/authoring/page_picture.h"

#include "app/base/wording/words.h"
#include "app/classroom/lessons/lesson_loading.h"
#include "app/io/files/import/maze_picture.h"

#include <QBuffer>
#include <QFileDialog>

namespace gridwave {
namespace {

QByteArray fileOf(const QImage& picture, const char* format)
{
    QBuffer file;
    picture.save(&file, format);
    return file.data();
}

QByteArray smallPictureIn(const QString& path, const OnProgress& onProgress)
{
    constexpr QSize largest(1920, 1200);
    const auto [whole, fault] = pictureIn(bytesOfFile(path, onProgress), onProgress);
    if (whole.isNull())
        throw FileFault(fault.isEmpty() ? Words::tr("It is no picture.") : fault);
    const QImage picture = whole.size().boundedTo(largest) == whole.size()
        ? whole
        : whole.scaled(largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    // A drawing stays sharp, and a photograph small.
    const QByteArray sharp = fileOf(picture, "PNG");
    return sharp.size() < 500'000 || picture.hasAlphaChannel() ? sharp : fileOf(picture, "JPEG");
}

} // namespace

QByteArray askForPictureOfPage(QWidget* parent)
{
    const QString path = QFileDialog::getOpenFileName(
        parent, Words::tr("Open"), {}, Words::tr("Pictures") + " (*.png *.jpg *.jpeg *.bmp *.gif)");
    return path.isEmpty()
        ? QByteArray()
        : openOrTell<QByteArray>(parent, path, std::bind_front(smallPictureIn, path))
              .value_or(QByteArray());
}

} // namespace gridwave
