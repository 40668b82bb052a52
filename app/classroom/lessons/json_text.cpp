#include "app/classroom/lessons/json_text.h"

#include "app/base/wording/words.h"
#include "core/formats/text/decoding.h"

#include <QJsonDocument>
#include <QSet>

namespace gridwave {
namespace {

[[noreturn]] void refuseAt(const QByteArray& utf8, qsizetype offset, const QString& cause)
{
    constexpr qsizetype shown = 40;
    const QByteArray before = utf8.left(offset);
    const QString left = QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1));
    const QString right =
        QString::fromUtf8(utf8.mid(offset, 4 * shown)).section(u'\n', 0, 0).left(shown);
    throw FileFault(
        Words::tr("Line %1, column %2: %3.")
            .arg(QString::number(before.count('\n') + 1), QString::number(left.size() + 1), cause)
        + "\n\n" + (left.right(shown) + u'▶' + right).trimmed());
}

/// Where the string that opens at `first` ends.
qsizetype endOfString(const QByteArray& utf8, qsizetype first)
{
    qsizetype next = first + 1;
    while (next < utf8.size() && utf8[next] != '"')
        next += utf8[next] == '\\' ? 2 : 1;
    return next;
}

char nextSign(const QByteArray& utf8, qsizetype after)
{
    const auto* sign = std::find_if(utf8.begin() + std::min(after + 1, utf8.size()), utf8.end(),
                                    [](char c) { return !QChar::isSpace(static_cast<uchar>(c)); });
    return sign == utf8.end() ? '\0' : *sign;
}

/// Looks, up to `end`, for the slips that Qt's parser misnames or lets pass.
void refuseSlips(const QByteArray& utf8, qsizetype end)
{
    QList<QSet<QByteArray>> keys(1); // Of each object that is open.
    for (qsizetype next = 0; next < std::min(end, utf8.size()); ++next) {
        const char sign = utf8[next];
        if (sign == '"') {
            const qsizetype first = std::exchange(next, endOfString(utf8, next));
            const QByteArray key = utf8.mid(first, next + 1 - first);
            if (nextSign(utf8, next) == ':' && keys.back().contains(key))
                refuseAt(utf8, first,
                         Words::tr("%1 is here a second time; keep only one")
                             .arg(QString::fromUtf8(key)));
            if (nextSign(utf8, next) == ':')
                keys.back().insert(key);
        } else if (sign == '{') {
            keys.emplace_back();
        } else if (sign == '}' && keys.size() > 1) {
            keys.pop_back();
        } else if (sign == ',' && QByteArray("]}").contains(nextSign(utf8, next))) {
            refuseAt(utf8, next, Words::tr("nothing follows this comma; remove it"));
        } else if (sign == '\''
                   || QString("“”‘’").contains(
                       QString::fromUtf8(utf8.mid(next, sign < 0 ? 3 : 1)))) {
            refuseAt(utf8, next, Words::tr("text must stand in straight double quotes"));
        }
    }
}

} // namespace

QByteArray bytesOfFile(const QString& path, const OnProgress& onProgress)
{
    const std::variant<QByteArray, Refusal> read = readBytes(path, onProgress);
    if (const Refusal* refusal = std::get_if<Refusal>(&read))
        throw FileFault(refusal->diagnostic
                            ? Words::tr("It is larger than 256 MiB.")
                            : Words::tr("%1.", "a reason from the system").arg(refusal->reason));
    return std::get<QByteArray>(read);
}

QString textIn(const QByteArray& bytes, const std::string& encoding)
{
    const std::optional<Decoded> read = decoded(viewOf(bytes), encoding);
    if (!read || !read->isWhole || !QByteArrayView(read->text).isValidUtf8())
        throw FileFault(encoding.empty() ? Words::tr("It is not UTF-8 text. Save it as UTF-8.")
                                         : Words::tr("It cannot be read in the encoding \"%1\".")
                                               .arg(QString::fromStdString(encoding)));
    return QString::fromStdString(read->text);
}

QJsonObject objectIn(const QByteArray& bytes, const char* versionKey, const QString& otherwise)
{
    if (bytes.isEmpty())
        throw FileFault(Words::tr("It is empty."));
    if (!QByteArray(bytes).replace('\0', "").contains(versionKey)) // UTF-16 has zeros between.
        throw FileFault(joined({otherwise, Words::tr("It lacks the key \"%1\".").arg(versionKey)}));
    const QByteArray utf8 = textIn(bytes).toUtf8();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    const bool isValid = error.error == QJsonParseError::NoError;
    refuseSlips(utf8, isValid ? utf8.size() : error.offset + 1);
    if (!isValid)
        refuseAt(utf8, std::max(0, error.offset - 1),
                 Words::tr("this is not valid JSON (%1)").arg(error.errorString()));
    return document.object();
}

} // namespace gridwave
