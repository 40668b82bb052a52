#include "app/document/storage.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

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

/// The core knows only GBK's signs. Qt knows its words too, which titles and notes need.
QByteArray withGbkDecoded(const QByteArray& bytes)
{
    if (bytes.contains('\0') || QByteArrayView(bytes).isValidUtf8())
        return bytes;
    QStringDecoder decoder("GB18030");
    const QString text = decoder.isValid() ? decoder(bytes) : QString();
    return text.isEmpty() || text.contains(QChar::ReplacementCharacter) ? bytes : text.toUtf8();
}

QMap<int, QString> excerptAround(const QByteArray& bytes, int faultyLine)
{
    constexpr int linesAround = 5;
    constexpr qsizetype longestShown = 20'000;
    BytesBuffer buffer(bytes);
    std::istream input(&buffer);
    LineReader reader(input);
    QMap<int, QString> excerpt;
    while (reader.peek() && reader.peek()->number() <= faultyLine + linesAround) {
        const Line line = reader.take();
        if (line.number() >= faultyLine - linesAround)
            excerpt[line.number()] = QString::fromStdString(line.text()).left(longestShown);
    }
    return excerpt;
}

} // namespace

LoadResult loadFile(const QString& path, const GoOn& goOn)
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
    return loadText(bytes, goOn);
}

LoadResult loadText(const QByteArray& original, const GoOn& goOn)
{
    const QByteArray bytes = withGbkDecoded(original);
    BytesBuffer buffer(bytes, goOn);
    std::istream input(&buffer);
    try {
        return Loaded{readAll(input), QCryptographicHash::hash(original, fingerprintHash)};
    } catch (const ReadError& error) {
        return Refusal{.diagnostic = error.diagnostic(),
                       .excerpt = excerptAround(bytes, error.diagnostic().line)};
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
    if (ending == "gridwave")
        return Format::Gridwave;
    return ending == "map" ? Format::MovingAi : Format::Judge;
}

} // namespace gridwave
