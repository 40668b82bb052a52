#pragma once

#include "app/io/files/file_watch.h"
#include "app/io/files/import/import_dialog.h"
#include "app/io/files/recovery.h"
#include "app/io/files/saver.h"

class QMimeData;

namespace gridwave {

/// Brings maps into a window. Everything is read and checked before the document is touched, so
/// a failed or cancelled attempt leaves it as it was.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Document& document, Preferences& preferences, Saver& saver, QWidget& window);

    void createNew();
    void openChosen();
    bool openExample(const Theme& theme);
    bool openCampaign();
    /// Lets the user say how a file is read, even if that seems clear.
    void importChosen();
    bool open(const QString& path, const ReadOptions& options = {});

    /// Whether the document's file has changed on disk, and could not simply be read again.
    bool isBehindFile() const { return isBehindFile_; }
    /// Asks first about unsaved edits.
    void reload();

    /// While there is one, what is opened or pasted is read in its form, unless it is a document.
    const std::shared_ptr<const Problem>& problem() const { return problem_; }
    void setProblem(std::shared_ptr<const Problem> problem);
    /// Asks for one and its input. True if maps have come in.
    bool chooseProblem(const std::shared_ptr<const Problem>& suggested);
    /// Makes its sample the document, if there is nothing in that to keep.
    void showSample();

    static bool canTake(const QMimeData& data);

    /// Whether the document is an untouched example, with nothing in it to keep.
    bool isDocumentSpare() const;
    /// Makes this the current map, in a way that loses nothing. If it has to be added to someone's
    /// document, it is taken out again when the next is shown, unless they have worked on since.
    void show(const Level& level);
    void takeBackShown();
    /// The maps join the document, or replace it if there is nothing in it to keep.
    void add(const QString& stepName, Levels levels);
    /// Opens a file, or adds the maps of a text or a picture that was pasted or dropped.
    void take(const QMimeData& data);

    bool restore(const RecoveryFile& file);
    /// To the whole document. An untouched example stays untouched.
    void applyConventions(const Conventions& conventions);

    /// Has an untouched example's title and notes follow the interface's language.
    void retranslate();

signals:
    void reported(const QString& message);
    /// Another document has taken the place of this one.
    void opened();
    /// The current map is new or unfinished.
    void drawingWanted();
    /// The current map is a problem's input.
    void searchWanted();
    void problemChanged();
    void behindFileChanged();
    /// One of our own by its name, or the file of a lesson, a homework or a hand-in.
    void lessonWanted(const QString& nameOrPath);
    /// A source file or a folder of them. Nothing is run until the user says so.
    void checkWanted(const QString& path);
    void logWanted(const QString& path);

private:
    using Loading = std::function<LoadResult(const OnProgress&)>;

    enum class Asking : std::uint8_t { IfUnclear, Always };

    bool openFile(const QString& path, const ReadOptions& options, Asking asking);
    std::optional<Imported> load(const QString& name, const Loading& loading,
                                 const ReadOptions& options, Asking asking) const;
    /// With no origin it is a new one.
    bool replaceDocument(Levels levels, std::optional<Origin> origin);
    void followOrigin();
    void followFile();
    void setBehindFile(bool isBehind);
    void report(const std::vector<Diagnostic>& notices);

    Document& document_;
    Preferences& preferences_;
    Saver& saver_;
    QWidget& window_;
    std::shared_ptr<const Problem> problem_;
    FileWatch watch_;
    /// How the document's file reads. Nothing if that took choices in the dialog.
    std::optional<ReadOptions> optionsOfFile_;
    bool isBehindFile_ = false;
    bool isShownAdded_ = false; ///< And the document has not changed since.
};

} // namespace gridwave
