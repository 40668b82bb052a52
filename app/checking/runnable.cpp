#include "app/checking/runnable.h"

#include "app/files/program_files.h"
#include "app/system/process.h"
#include "app/system/this_system.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace gridwave {
namespace {

/// Ends the building of a source file.
struct NotBuilt : std::exception {
    explicit NotBuilt(BuildFault cause) : fault(std::move(cause)) {}
    BuildFault fault;
};

CommandLine commandLineOf(const QStringList& words)
{
    CommandLine command;
    for (const QString& word : words)
        command.push_back(QFile::encodeName(word).toStdString());
    return command;
}

/// The first that is on the PATH.
QString toolAmong(const QStringList& names)
{
    for (const QString& name : names) {
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return path;
    }
    throw NotBuilt({BuildFault::Kind::NoCompiler, names.front()});
}

QByteArray textOfSource(const QString& path)
{
    const std::optional<std::string> text = startOfFile(path, Runnable::mostSourceBytes + 1);
    if (!text || text->size() > Runnable::mostSourceBytes)
        throw NotBuilt({BuildFault::Kind::Unreadable});
    const QByteArray bytes = QByteArray::fromStdString(*text);
    return bytes.startsWith("\xEF\xBB\xBF") ? bytes.sliced(3) : bytes;
}

/// One that names its own interpreter runs as it is.
bool runsByItself(const QString& path)
{
    return QFileInfo(path).isExecutable() && startOfFile(path, 2).value_or("").starts_with("#!");
}

/// The names by which Java wants a source file saved and run.
struct JavaNames {
    QString publicClass;
    QString mainClass;
};

JavaNames javaNamesIn(QString source)
{
    static const QRegularExpression noise(
        R"(//[^\n]*|/\*.*?\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*')",
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression landmark(
        R"((?<open>\{)|(?<close>\})|\bpackage\s+(?<package>[^\s;]+)|(?<main>\bvoid\s+main\s*\()|)"
        R"((?<public>\bpublic\s+(\w+\s+)?)?\bclass\s+(?<class>[^\s{</\\]+))");
    JavaNames names{"Main", "Main"};
    QString package;
    QString outerClass;
    int depth = 0;
    for (const QRegularExpressionMatch& found : landmark.globalMatch(source.replace(noise, " "))) {
        depth += (found.hasCaptured("open") ? 1 : 0) - (found.hasCaptured("close") ? 1 : 0);
        if (found.hasCaptured("package"))
            package = found.captured("package") + u'.';
        if (found.hasCaptured("class") && depth == 0)
            outerClass = found.captured("class");
        if (found.hasCaptured("public") && depth == 0)
            names.publicClass = outerClass;
        if (found.hasCaptured("main") && depth == 1)
            names.mainClass = package + outerClass;
    }
    return names;
}

} // namespace

Runnable::Runnable(CommandLine command, IsCancelled isCancelled)
    : command_(std::move(command)), isCancelled_(std::move(isCancelled))
{
    // Being absolute, it cannot be taken for a compiler's option.
    const QString path = QFileInfo(QFile::decodeName(command_.at(0).c_str())).absoluteFilePath();
    const std::optional<SourceLanguage> language = languageOfSource(path);
    const bool isOnThePath = !QFileInfo::exists(path)
        && !QStandardPaths::findExecutable(QFile::decodeName(command_[0].c_str())).isEmpty();
    if (!language || isOnThePath)
        return;
    try {
        const CommandLine built = commandLineOf(
            runsByItself(path)                       ? QStringList{path}
                : language == SourceLanguage::Python ? builtPython(path)
                : language == SourceLanguage::Java   ? builtJava(path)
                                                   : builtC(path, language == SourceLanguage::Cpp));
        command_.insert(command_.erase(command_.begin()), built.begin(), built.end());
    } catch (const NotBuilt& refusal) {
        fault_ = refusal.fault;
    }
}

Run Runnable::run(std::string_view input, const Limits& limits) const
{
    return runProcess(command_, input, limits, isCancelled_);
}

QStringList Runnable::builtC(const QString& path, bool isCpp)
{
    const QFileInfo source(path);
    const QString copy = copyOf(textOfSource(path), source.fileName());
    const QStringList compilation{isCpp ? toolAmong({"g++", "clang++", "c++"})
                                        : toolAmong({"gcc", "clang", "cc"}),
                                  "-O2",
                                  "-w",
                                  "-DONLINE_JUDGE",
                                  "-iquote",
                                  source.path(),
                                  "-x",
                                  isCpp ? "c++" : "c",
                                  copy,
                                  "-o",
                                  inFolder("program"),
                                  "-lm"};
    // Old judges know `gets`, and let a global be called `size` or `data`.
    const std::optional<BuildFault> fault = faultOf(compilation);
    if (fault && faultOf(compilation + QStringList{isCpp ? "-std=gnu++11" : "-std=gnu89"}))
        throw NotBuilt(*fault);
    return {inFolder("program")};
}

QStringList Runnable::builtPython(const QString& path)
{
    textOfSource(path);
    const QString python = toolAmong({pythonNames.begin(), pythonNames.end()});
    if (const std::optional<BuildFault> fault = faultOf(
            {python, "-I", "-X", "pycache_prefix=" + inFolder("cache"), "-m", "py_compile", path}))
        throw NotBuilt(*fault);
    return {python, "-B", path};
}

QStringList Runnable::builtJava(const QString& path)
{
    const QByteArray text = textOfSource(path);
    const JavaNames names = javaNamesIn(QString::fromUtf8(text));
    // Latin-1 lets comments in any other encoding pass.
    if (const std::optional<BuildFault> fault =
            faultOf({toolAmong({"javac"}), "-nowarn", "-encoding",
                     text.isValidUtf8() ? "UTF-8" : "ISO-8859-1", "-d", inFolder("classes"),
                     copyOf(text, names.publicClass + ".java")}))
        throw NotBuilt(*fault);
    return {toolAmong({"java"}), "-Xss64m", "-XX:+UseSerialGC",  "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",  "-cp",     inFolder("classes"), names.mainClass};
}

QString Runnable::inFolder(const QString& name)
{
    if (!folder_ && !folder_.emplace().isValid())
        throw NotBuilt({BuildFault::Kind::DoesNotCompile, folder_->errorString()});
    return folder_->filePath(name);
}

QString Runnable::copyOf(const QByteArray& text, const QString& name)
{
    QFile copy(inFolder(name));
    if (!copy.open(QFile::WriteOnly) || copy.write(text) != text.size() || !copy.flush())
        throw NotBuilt({BuildFault::Kind::DoesNotCompile, copy.errorString()});
    return copy.fileName();
}

std::optional<BuildFault> Runnable::faultOf(const QStringList& compilation) const
{
    const Limits limits{
        .time = std::chrono::minutes(1), .memoryBytes = std::size_t{2} << 30U, .errorBytes = 8000};
    const Run run = runProcess(commandLineOf(compilation), {}, limits, isCancelled_);
    if (run.ending == Ending::Finished)
        return std::nullopt;
    if (run.ending == Ending::Cancelled)
        throw NotBuilt({BuildFault::Kind::Cancelled});
    QString said = QString::fromStdString(run.errors.empty() ? run.cause : run.errors);
    return BuildFault{BuildFault::Kind::DoesNotCompile, said.remove(folder_.value().path() + u'/')};
}

} // namespace gridwave
