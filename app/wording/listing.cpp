#include "app/wording/listing.h"

#include "app/wording/words.h"

#include <QFile>
#include <QRegularExpression>

namespace gridwave {
namespace {

/// A comment such as "# @take" that ends each line of the loop in resources/programs.
const QRegularExpression& tagPattern()
{
    static const QRegularExpression pattern(" +(?:#|//) @(\\w+)(?: (.*))?$",
                                            QRegularExpression::MultilineOption);
    return pattern;
}

QString programFile(const QString& name)
{
    QFile file(":/programs/" + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString searchFile(Language language)
{
    const std::array names{"search.txt", "search.py", "search.h"};
    return programFile(names.at(static_cast<std::size_t>(language)));
}

qsizetype indentOf(const QString& line)
{
    return std::ranges::find_if(line, [](QChar sign) { return sign != u' '; }) - line.begin();
}

} // namespace

bool hasListing(const Method& method)
{
    return method.name == "bfs";
}

QList<CodeLine> searchListing(Language language, Extent extent)
{
    QList<CodeLine> lines;
    for (const QString& line : searchFile(language).split(u'\n')) {
        const QRegularExpressionMatch match = tagPattern().match(line);
        if (!match.hasMatch())
            continue;
        // What follows a tag is how the line reads in a search that does not stop at the target.
        const bool differs = extent == Extent::WholeMap && match.hasCaptured(2);
        const QString code =
            differs ? match.captured(2) : line.left(match.capturedStart()).trimmed();
        const qsizetype level = indentOf(line) / 4 - 1;
        lines.append({QString(2 * level, u' ')
                          + (language == Language::Pseudocode ? translatedContent(code) : code),
                      match.captured(1)});
    }
    return lines;
}

QString tagOf(const Frame& frame)
{
    switch (frame.event()) {
    case Event::Started: return "start";
    case Event::Took: return "take";
    case Event::Found: return "goal";
    case Event::Expanded: return "moves";
    case Event::FinishedLayer: return "loop";
    case Event::Exhausted: return "end";
    case Event::Tried: break;
    }
    const std::array tags{"refused", "seen", "queued", "queued"};
    return tags.at(static_cast<std::size_t>(frame.attempts().back().outcome));
}

bool hasProgram(const Puzzle& puzzle)
{
    return QFile::exists(":/programs/" + QString::fromUtf8(puzzle.name()) + ".py");
}

QString wholeProgram(const Puzzle& puzzle, Language language)
{
    const bool isCpp = language == Language::Cpp;
    const QString search =
        searchFile(isCpp ? Language::Cpp : Language::Python).remove(tagPattern());
    const QString name =
        QString::fromStdString(std::string(puzzle.name())) + (isCpp ? ".cpp" : ".py");
    return programFile(name).replace(isCpp ? "#include \"search.h\"\n"
                                           : "from search import State, search, solve_every_case\n",
                                     search);
}

} // namespace gridwave
