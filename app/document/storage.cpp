#include "app/document/storage.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QMap>
#include <QSaveFile>

#include <sstream>

namespace gridwave {
namespace {

constexpr auto fingerprintHash = QCryptographicHash::Md5;

/// Lets the core read bytes where they already are, a piece at a time, and reports each piece.
class BytesBuffer final : public std::streambuf {
public:
    struct GivenUp : std::exception {};

    explicit BytesBuffer(QByteArrayView bytes, GoOn goOn = always)
        : bytes_(bytes), goOn_(std::move(goOn))
    {
    }

protected:
    int_type underflow() override
    {
        constexpr qsizetype pieceSize = 1 << 18;
        if (offered_ == bytes_.size())
            return traits_type::eof();
        if (!goOn_(static_cast<double>(offered_) / static_cast<double>(bytes_.size())))
            throw GivenUp();
        char* first = const_cast<char*>(bytes_.data()) + offered_; // It is never written to.
        const qsizetype size = std::min(pieceSize, bytes_.size() - offered_);
        setg(first, first, first + size);
        offered_ += size;
        return traits_type::to_int_type(*first);
    }

private:
    QByteArrayView bytes_;
    GoOn goOn_;
    qsizetype offered_ = 0;
};

Encoding encodingOf(const QByteArray& bytes, const std::string& name)
{
    return {name, name.empty() && isGbk({bytes.data(), static_cast<std::size_t>(bytes.size())})};
}

} // namespace

Origin Loaded::originAt(const QString& path) const
{
    // Should the user insist on saving over it, a table at least stays a table.
    const bool keepsEnding = manner.isImported && formatFor(path) > Format::MovingAi;
    return {QFileInfo(path).absoluteFilePath(),
            keepsEnding ? formatFor(path) : reading.format,
            fingerprint,
            reading.hasOtherText,
            reading.hasOtherSymbols,
            manner.isImported,
            hasOtherEncoding};
}

QStringList linesOf(const QByteArray& bytes, const std::string& encoding, int first, int last)
{
    BytesBuffer buffer(bytes);
    std::istream input(&buffer);
    LineReader reader(input, encodingOf(bytes, encoding));
    reader.keepBlankLines();
    QStringList lines;
    while (reader.peek() && reader.peek()->number() <= last) {
        if (const Line line = reader.take(); line.number() >= first)
            lines << QString::fromStdString(line.text());
    }
    return lines;
}

LoadResult loadFile(const QString& path, const ReadOptions& options, const GoOn& goOn)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Refusal{.reason = QFileInfo(path).isDir() ? QFile::tr("It is a folder")
                                                         : file.errorString()};
    if (file.size() > maxFileBytes)
        return Refusal{Diagnostic{Code::FileTooLarge}};
    // Pipes and devices have no size, and may have no end.
    const QByteArray bytes = file.size() > 0 ? file.readAll() : file.read(maxFileBytes + 1);
    if (file.error() != QFile::NoError)
        return Refusal{.reason = file.errorString()};
    return loadText(bytes, options, goOn);
}

LoadResult loadText(const QByteArray& bytes, ReadOptions options, const GoOn& goOn)
{
    BytesBuffer buffer(bytes, goOn);
    std::istream input(&buffer);
    try {
        options.encoding = encodingOf(bytes, options.encoding.name);
        FullReading full = readFully(input, options);
        const bool hasOtherEncoding =
            full.manner.isGbk || (!options.encoding.name.empty() && !bytes.isValidUtf8());
        return Loaded{std::move(full), bytes, QCryptographicHash::hash(bytes, fingerprintHash),
                      hasOtherEncoding};
    } catch (const ReadError& error) {
        return Refusal{.diagnostic = error.diagnostic(), .bytes = bytes};
    } catch (const BytesBuffer::GivenUp&) {
        return Refusal{.reason = QFile::tr("It was cancelled")};
    } catch (const std::bad_alloc&) {
        return Refusal{.reason = QFile::tr("There is not enough memory")};
    }
}

Fingerprint fingerprintOf(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(fingerprintHash);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file)
        ? hash.result()
        : Fingerprint();
}

Fingerprint fingerprintOf(std::string_view bytes)
{
    return QCryptographicHash::hash(QByteArrayView(bytes), fingerprintHash);
}

std::optional<QString> writeAtomically(const QString& path, std::string_view bytes)
{
    QSaveFile file(path);
    // commit() alone is not enough: after a short write it can succeed, and then it has replaced
    // the old file with part of the new one.
    const bool isWritten = file.open(QIODevice::WriteOnly)
        && file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes) && file.flush()
        && file.commit();
    if (isWritten)
        return std::nullopt;
    return file.error() == QFile::NoError ? QFile::tr("Only part of it could be written")
                                          : file.errorString();
}

Format formatFor(const QString& path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    const QMap<QString, Format> formats{{"gridwave", Format::Gridwave},
                                        {"map", Format::MovingAi},
                                        {"csv", Format::Csv},
                                        {"json", Format::NestedList}};
    return formats.value(ending, Format::Judge);
}

} // namespace gridwave
