#include "app/io/export/export_dialog.h"

#include "app/base/wording/words.h"
#include "app/editor/controls/prompts.h"
#include "app/editor/controls/widgets.h"
#include "app/io/export/exporter.h"
#include "app/io/export/remembered.h"
#include "app/io/export/slide.h"
#include "app/io/files/file_dialogs.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QProgressBar>
#include <QPushButton>
#include <QSlider>

namespace gridwave {
namespace {

constexpr QSize previewSize(560, 420);

bool wouldReplaceNumberedFiles(const QString& path, const Storyboard& storyboard)
{
    for (int number = 0; number < storyboard.shotCount(); ++number) {
        if (const QString numbered = pathOfShot(path, storyboard, number);
            numbered != path && QFileInfo::exists(numbered))
            return true;
    }
    return false;
}

QString summaryOf(const Storyboard& storyboard)
{
    if (!storyboard.thinningNotice().isEmpty())
        return storyboard.thinningNotice();
    const int count = storyboard.shotCount();
    if (count == 1)
        return ExportDialog::tr("1 frame.");
    if (!isAnimated(storyboard.options().medium))
        return ExportDialog::tr("%1 frames.").arg(numberText(count));
    return joined({ExportDialog::tr("It lasts %1 s and has %2 frames.")
                       .arg(std::round(10 * storyboard.seconds()) / 10)
                       .arg(numberText(count)),
                   storyboard.hurryingNotice()});
}

} // namespace

ExportDialog::ExportDialog(QWidget* parent, const ExportOptions& initial, Findings findings,
                           Tick currentFrame, QString pathStem, QSettings& settings)
    : QDialog(parent), findings_(std::move(findings)), pathStem_(std::move(pathStem)),
      form_(new ExportForm(withRememberedChoices(initial, settings), currentFrame)),
      preview_(plainLabel({}, "preview")), scrubber_(new QSlider(Qt::Horizontal)),
      summary_(plainLabel()), progress_(new QProgressBar)
{
    setWindowTitle(tr("Export"));
    preview_->setObjectName("preview");
    preview_->setAccessibleName(tr("Preview"));
    preview_->setFixedSize(previewSize + QSize(2, 2));
    preview_->setAlignment(Qt::AlignCenter);
    scrubber_->setAccessibleName(tr("Frame of the preview"));
    scrubber_->setToolTip(tr("Look through the frames"));
    summary_->setObjectName("summary");
    summary_->setWordWrap(true);
    summary_->setFixedHeight(38);
    progress_->setAccessibleName(tr("Progress"));
    progress_->setTextVisible(false);
    layOut();
    connect(form_, &ExportForm::changed, this, &ExportDialog::plan);
    connect(scrubber_, &QSlider::valueChanged, this, &ExportDialog::renderPreview);
    connect(this, &QDialog::finished, this, [this, &settings, offered = form_->choices()] {
        rememberChoices(offered, form_->choices(), settings);
    });
    setBusy(false);
    plan();
}

void ExportDialog::layOut()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    exportButton_ = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(20, 18, 20, 16);
    grid->setHorizontalSpacing(20);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->addWidget(preview_, 0, 0);
    grid->addWidget(scrubber_, 1, 0);
    grid->addWidget(progress_, 1, 0);
    grid->addWidget(summary_, 2, 0);
    grid->addWidget(form_, 0, 1, 2, 1, Qt::AlignTop);
    grid->addWidget(buttons, 2, 1, Qt::AlignBottom);
}

void ExportDialog::plan()
{
    storyboard_.reset();
    try {
        ExportOptions options = form_->wholeOptions();
        form_->setLastFrame(Storyboard(options, findings_).lastFrame());
        options.frames = form_->frames();
        storyboard_ = std::make_shared<const Storyboard>(options, findings_);
        scrubber_->setMaximum(storyboard_->shotCount() - 1);
        say(summaryOf(*storyboard_), false);
    } catch (const ExportError& error) {
        say(error.what(), true);
    }
    exportButton_->setEnabled(storyboard_ != nullptr);
    scrubber_->setEnabled(storyboard_ && storyboard_->shotCount() > 1);
    renderPreview();
}

void ExportDialog::renderPreview()
{
    previewer_.cancel();
    if (!storyboard_)
        return preview_->clear();
    const QSize size = storyboard_->options().size;
    const double scale = devicePixelRatioF()
        * QSizeF(size).scaled(previewSize, Qt::KeepAspectRatio).width() / size.width();
    const auto render = [storyboard = storyboard_, number = scrubber_->value(),
                         scale](const IsCancelled&) {
        return imageOf(*storyboard, storyboard->shot(number), scale);
    };
    previewer_.run<QImage>(render, [this](const std::optional<QImage>& image) {
        QPixmap picture = QPixmap::fromImage(image.value_or(QImage()));
        picture.setDevicePixelRatio(devicePixelRatioF());
        preview_->setPixmap(picture);
    });
}

void ExportDialog::say(const QString& text, bool isProblem)
{
    summary_->setText(text);
    setRole(*summary_, isProblem ? "problem" : "");
}

QString ExportDialog::chooseFile()
{
    const QString ending =
        mediumEndings.at(static_cast<std::size_t>(storyboard_->options().medium));
    QString path = askForFileToSave(this, tr("Export"), pathStem_ + u'.' + ending,
                                    {{ending.toUpper(), ending}})
                       .path;
    if (path.isEmpty())
        return {};
    const QString example = QFileInfo(pathOfShot(path, *storyboard_, 0)).fileName();
    if (wouldReplaceNumberedFiles(path, *storyboard_)
        && !mayReplace(this, tr("Replace the numbered pictures?"),
                       tr("Files with names like %1 exist already.").arg(example)))
        return {};
    return path;
}

void ExportDialog::start()
{
    const QString path = chooseFile();
    if (path.isEmpty())
        return;
    wantsToStop_ = false;
    progress_->setRange(0, storyboard_->shotCount());
    progress_->setValue(0);
    say(tr("Exporting…"), false);
    setBusy(true);
    // The failure, or nothing. The worker ends before this dialog does, so it may use `this`.
    const auto write = [this, path, storyboard = storyboard_](
                           const IsCancelled& isCancelled) -> std::optional<QString> {
        const auto report = [&](int done) {
            writer_.tell([this, done] { progress_->setValue(done); });
            return !wantsToStop_ && !isCancelled();
        };
        try {
            return exportTo(path, *storyboard, report)
                ? std::nullopt
                : std::optional(tr("Cancelled. Nothing was written."));
        } catch (const ExportError& error) {
            return error.what();
        }
    };
    writer_.run<std::optional<QString>>(
        write, [this, path](const std::optional<std::optional<QString>>& failure) {
            finish(path, failure.value_or(tr("There is not enough memory.")));
        });
}

void ExportDialog::finish(const QString& path, const std::optional<QString>& failure)
{
    setBusy(false);
    if (failure)
        return say(*failure, true);
    const QString first = pathOfShot(path, *storyboard_, 0);
    outcome_ = first == path
        ? tr("Exported %1").arg(path)
        : tr("Exported %1 pictures, from %2").arg(numberText(storyboard_->shotCount()), first);
    accept();
}

void ExportDialog::reject()
{
    if (form_->isEnabled())
        QDialog::reject();
    else
        wantsToStop_ = true;
}

void ExportDialog::setBusy(bool isBusy)
{
    form_->setEnabled(!isBusy);
    exportButton_->setEnabled(!isBusy);
    scrubber_->setVisible(!isBusy);
    progress_->setVisible(isBusy);
}

} // namespace gridwave
