#include "app/io/files/import/import_dialog.h"

#include "app/editor/controls/waiting.h"
#include "app/editor/controls/widgets.h"
#include "app/io/files/file_dialogs.h"
#include "app/io/files/import/maze_picture.h"
#include "app/io/files/import/picture_pane.h"
#include "app/io/files/import/preview_pane.h"
#include "app/io/files/import/text_pane.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScreen>

namespace gridwave {
namespace {

/// A source beside the map that it gives, read again after each choice.
class ImportDialog : public QDialog {
public:
    ImportDialog(QWidget* parent, const QString& name, SourcePane* source, PreviewPane* preview);

    std::optional<Imported> run();

private:
    void read();
    void take(Draft draft);
    void showMessage();

    SourcePane* source_;
    PreviewPane* preview_;
    QLabel* message_;
    QPushButton* open_ = nullptr;
    Draft draft_;
    bool isReading_ = false;
    bool isOpenWanted_ = false;
    bool isFirstDraft_ = true;
    Worker reader_;
};

ImportDialog::ImportDialog(QWidget* parent, const QString& name, SourcePane* source,
                           PreviewPane* preview)
    : QDialog(parent), source_(source), preview_(preview), message_(proseLabel({}, ""))
{
    setObjectName("import");
    setWindowTitle(Words::tr("Import %1").arg(name));
    message_->setObjectName("message");
    message_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    message_->setFixedHeight(
        4 * fontMetrics().lineSpacing()); // The panes must not jump as it changes.
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    open_ = buttons->addButton(Words::tr("&Open"), QDialogButtonBox::AcceptRole);
    open_->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false); // Enter must never discard.

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(20, 18, 20, 10);
    grid->setHorizontalSpacing(16);
    grid->addWidget(source_, 0, 0);
    grid->addWidget(preview_, 0, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    QBoxLayout* footer = rowOf({message_, buttons}, 16);
    footer->setStretch(0, 1);
    grid->addLayout(footer, 1, 0, 1, 2);
    resize(QSize(1000, 620).boundedTo(screen()->availableSize() - QSize(16, 48)));

    connect(source_, &SourcePane::changed, this, &ImportDialog::read);
    connect(preview_, &PreviewPane::adviceChanged, this, &ImportDialog::showMessage);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        isOpenWanted_ = isReading_; // What opens must be what the last choice gives.
        if (!isReading_)
            accept();
    });
}

void ImportDialog::read()
{
    isReading_ = true;
    isOpenWanted_ = false;
    setProperty("busy", true);
    reader_.run<Draft>(source_->job(), [this](std::optional<Draft> draft) {
        take(draft ? std::move(*draft) : Draft{.fault = Words::tr("There is not enough memory.")});
    });
}

void ImportDialog::take(Draft draft)
{
    if (!source_->takeDraft(draft))
        return read();
    draft_ = std::move(draft);
    isReading_ = false;
    setProperty("busy", false);
    open_->setEnabled(draft_.loaded && draft_.fault.isEmpty());
    open_->setDefault(true);
    if (std::exchange(isFirstDraft_, false) && open_->isEnabled())
        preview_->setFocus(); // With a fault, the keyboard stays in the text, to mend it.
    preview_->showLevels(draft_.loaded ? draft_.loaded->levels : std::vector<Level>());
    if (std::exchange(isOpenWanted_, false) && open_->isEnabled())
        accept();
}

void ImportDialog::showMessage()
{
    const bool hasFault = !draft_.fault.isEmpty();
    message_->setText(hasFault ? draft_.fault : joined({draft_.doubt, preview_->advice()}));
    setRole(*message_, hasFault ? "problem" : "");
}

std::optional<Imported> ImportDialog::run()
{
    open_->setEnabled(false);
    message_->setText(Words::tr("Reading…"));
    read();
    if (exec() != Accepted)
        return std::nullopt;
    source_->remember();
    Imported imported{std::move(draft_.loaded.value())};
    const std::vector<Level> unplaced = std::exchange(imported.loaded.levels, preview_->levels());
    imported.isChanged = unplaced != imported.loaded.levels;
    imported.wasAsked = true;
    imported.loaded.notices.clear(); // The user has seen it all.
    return imported;
}

std::optional<Imported> importText(QWidget* parent, Preferences& preferences, const QString& name,
                                   const QByteArray& bytes, ReadOptions options)
{
    auto* preview = new PreviewPane(preferences.theme(), options.legend);
    options.legend.from = options.legend.to = std::nullopt;
    auto* text = new TextPane(bytes, options, preferences);
    ImportDialog dialog(parent, name, text, preview);
    std::optional<Imported> imported = dialog.run();
    if (imported && text->isEdited()) {
        imported->isChanged = true;
        imported->loaded.fingerprint = fingerprintOf(viewOf(bytes));
        imported->loaded.hasOtherEncoding = !isUnicode(bytes);
    }
    return imported;
}

bool isBeyondChoices(Code fault)
{
    return fault == Code::NotText || fault == Code::IsPicture || fault == Code::IsXml
        || fault == Code::IsTableOfSides || fault == Code::IsDot || fault == Code::FileTooLarge
        || fault == Code::MapTooLarge || fault == Code::LineTooLong || fault == Code::LaterVersion
        || fault == Code::UnknownEncoding;
}

} // namespace

std::optional<Imported> importUnclear(QWidget* parent, Preferences& preferences,
                                      const QString& name, const LoadResult& result,
                                      const ReadOptions& options)
{
    if (const Loaded* loaded = std::get_if<Loaded>(&result))
        return importText(parent, preferences, name, loaded->bytes, options);
    const auto& refusal = std::get<Refusal>(result);
    const auto decoded = waitFor<std::pair<QImage, QString>>(
        parent, Words::tr("Reading…"), std::bind_front(pictureIn, refusal.bytes));
    if (!decoded)
        return std::nullopt;
    const auto& [picture, reason] = *decoded;
    if (!picture.isNull())
        return importPicture(parent, preferences, name, picture, options.legend);
    if (reason.isEmpty() && refusal.diagnostic && !isBeyondChoices(refusal.diagnostic->code))
        return importText(parent, preferences, name, refusal.bytes, options);
    showRefusal(parent, name, reason.isEmpty() ? refusal : Refusal{.reason = reason});
    return std::nullopt;
}

std::optional<Imported> importPicture(QWidget* parent, Preferences& preferences,
                                      const QString& name, const QImage& picture,
                                      const Legend& given)
{
    if (const QString fault =
            picture.isNull() ? Words::tr("The picture is damaged") : faultOfSize(picture.size());
        !fault.isEmpty()) {
        showRefusal(parent, name, {.reason = fault});
        return std::nullopt;
    }
    const Theme& theme = preferences.theme();
    std::optional<Imported> imported =
        ImportDialog(parent, name, new PicturePane(picture, theme), new PreviewPane(theme, given))
            .run();
    if (imported)
        imported->isPicture = true;
    return imported;
}

} // namespace gridwave
