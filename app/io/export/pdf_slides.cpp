#include "app/io/export/pdf_slides.h"

namespace gridwave {

PdfSlides::PdfSlides(const QString& path, const QString& title, QSize size, const Theme& theme)
    : file_(path), size_(size), theme_(theme)
{
    file_.requireWritten();
    writer_.setTitle(printableTitle(title));
    writer_.setCreator("Gridwave");
    writer_.setResolution(72); // A pixel becomes a point.
    writer_.setPageSize(QPageSize(size, QPageSize::Point, {}, QPageSize::ExactMatch));
    writer_.setPageMargins({});
}

void PdfSlides::add(const Slide& slide)
{
    painter_.isActive() ? writer_.newPage() : painter_.begin(&writer_);
    paintSlide(painter_, slide, size_, theme_);
    file_.requireWritten();
}

void PdfSlides::finish()
{
    painter_.end();
    file_.requireWritten();
}

} // namespace gridwave
