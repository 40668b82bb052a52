#include "app/export/writers.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace gridwave {

void writePngs(const ExportJob& job)
{
    job.forEachShot([&](const Shot& shot, int number) {
        CheckedFile file(job.staging.add(pathOfShot(job.path, job.storyboard, number)));
        const bool isEncoded = imageOf(job.storyboard, shot).save(&file, "png");
        file.requireWritten();
        if (!isEncoded)
            throw std::bad_alloc();
    });
}

void writeSvg(const ExportJob& job)
{
    CheckedFile file(job.staging.add(job.path));
    const QRect page({}, job.storyboard.options().size);
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96); // So that a pixel here is a pixel in a browser.
    generator.setSize(page.size());
    generator.setViewBox(page);
    // Some versions of Qt escape the title and some do not, so it is put in afterwards.
    const QByteArray placeholder = "<title>title</title>";
    generator.setTitle("title");
    generator.setDescription({});
    QPainter painter(&generator);
    paintSlide(painter, job.storyboard, job.storyboard.shot(0));
    painter.end();
    const QByteArray title =
        "<title>" + printableTitle(job.storyboard.level()).toHtmlEscaped().toUtf8() + "</title>";
    file.write(buffer.buffer().replace(placeholder, title));
    file.requireWritten();
}

void writePdf(const ExportJob& job)
{
    CheckedFile file(job.staging.add(job.path));
    file.requireWritten();
    QPdfWriter writer(&file);
    writer.setTitle(printableTitle(job.storyboard.level()));
    writer.setCreator("Gridwave");
    writer.setResolution(72); // A pixel becomes a point.
    writer.setPageSize(
        QPageSize(job.storyboard.options().size, QPageSize::Point, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QPainter painter(&writer);
    job.forEachShot([&](const Shot& shot, int number) {
        if (number > 0)
            writer.newPage();
        paintSlide(painter, job.storyboard, shot);
        file.requireWritten();
    });
    painter.end();
    file.requireWritten();
}

} // namespace gridwave
