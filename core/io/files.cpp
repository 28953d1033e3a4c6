#include "core/io/files.h"

#include "core/io/write_all.h"

#include <QDir>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QStringDecoder>
#include <QTextStream>

#include <filesystem>

namespace roam {
namespace {

tl::unexpected<Error> failOn(const std::string& path, Message cause)
{
    return fail(Error{std::move(cause)}.inFile(path));
}

tl::unexpected<Error> failToRead(const std::string& path, const QFileDevice& file)
{
    return failOn(path, msg("cannot be read: %1", file.errorString().toStdString()));
}

Status openToRead(QFile& file)
{
    const std::string path = file.fileName().toStdString();
    if (QFileInfo(file).isDir()) {
        return failOn(path, msg("this is a folder, not a file"));
    }
    if (!file.exists()) {
        return fail(Error{.cause = msg("no such file"), .file = path, .missingFile = path});
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return failToRead(path, file);
    }
    return {};
}

std::string withUnixLineEnds(QString text)
{
    return text.replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

} // namespace

Status checkReadable(const std::string& path)
{
    QFile file(QString::fromStdString(path));
    return openToRead(file);
}

Result<std::string> readFile(const std::string& path, std::int64_t maxBytes)
{
    QFile file(QString::fromStdString(path));
    if (const Status status = openToRead(file); !status) {
        return fail(status.error());
    }
    // A pipe has no size, so the limit bounds the reading too.
    std::string bytes;
    while (file.size() <= maxBytes && std::ssize(bytes) <= maxBytes) {
        const QByteArray part = file.read(mebibyte);
        if (file.error() != QFile::NoError) {
            return failToRead(path, file);
        }
        if (part.isEmpty()) {
            return bytes;
        }
        bytes.append(part.begin(), part.end());
    }
    return failOn(path, msg("the file is over the limit of %1 MiB", maxBytes / mebibyte));
}

Result<std::string> readTextFile(const std::string& path, std::int64_t maxBytes)
{
    return readFile(path, maxBytes).map([](const std::string& bytes) {
        return withUnixLineEnds(
            QTextStream(QByteArray::fromRawData(bytes.data(), std::ssize(bytes))).readAll());
    });
}

Result<std::string> readUtf8File(const std::string& path, std::int64_t maxBytes)
{
    return readFile(path, maxBytes).and_then([&](const std::string& bytes) -> Result<std::string> {
        QStringDecoder decode(
            QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
        const QString text = decode(bytes);
        if (!decode.hasError()) {
            return withUnixLineEnds(text);
        }
        const QStringView before =
            QStringView(text).left(text.indexOf(QChar::ReplacementCharacter));
        return fail(Error{msg("the text is not UTF-8; save it again with that encoding"),
                          msg("line %1, column %2", before.count(u'\n') + 1,
                              before.size() - before.lastIndexOf(u'\n')),
                          path});
    });
}

Status checkReplaceable(const std::string& path)
{
    const QFileInfo old(QString::fromStdString(path));
    if (old.exists() && !(old.isFile() && old.isWritable())) {
        return failOn(path, msg("cannot be written: it is read-only, or not a file"));
    }
    return {};
}

Status writeFile(const std::string& path, std::string_view bytes)
{
    if (Status status = checkReplaceable(path); !status) {
        return status;
    }
    QSaveFile file(QString::fromStdString(path));
    if (!file.open(unbufferedWriting) || !writeAll(file, bytes) || !file.commit()) {
        return fail(writeError(file).inFile(path));
    }
    return {};
}

Status replaceFile(const std::string& path,
                   const std::function<Status(const std::string& draft)>& write)
{
    if (Status status = checkReplaceable(path); !status) {
        return status;
    }
    const QFileInfo old(QString::fromStdString(path));
    const QString target = old.exists() ? old.canonicalFilePath() : old.absoluteFilePath();
    QFile draft(target + ".draft-" + QString::number(QRandomGenerator::system()->generate(), 16));
    if (!draft.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
        return fail(writeError(draft).inFile(path));
    }
    draft.close(); // Windows cannot rename a file that is open.
    if (old.exists()) {
        draft.setPermissions(old.permissions());
    }
    const Status status = write(draft.fileName().toStdString()).and_then([&] {
        std::error_code error; // QFile::rename() will not replace a file.
        std::filesystem::rename(draft.filesystemFileName(), QFile(target).filesystemFileName(),
                                error);
        return error ? fail(verbatim(error.message())) : Status();
    });
    if (!status) {
        draft.remove();
        return failOn(path, msg("cannot be written: %1", status.error().cause));
    }
    return {};
}

std::string suffixOf(const std::string& path)
{
    return QFileInfo(QString::fromStdString(path)).suffix().toLower().toStdString();
}

std::string stemOf(const std::string& path)
{
    return QFileInfo(QString::fromStdString(path)).completeBaseName().toStdString();
}

std::vector<std::string> filesIn(const std::string& folder)
{
    std::vector<std::string> paths;
    for (const QFileInfo& file :
         QDir(QString::fromStdString(folder)).entryInfoList(QDir::Files, QDir::Name)) {
        paths.push_back(file.filePath().toStdString());
    }
    return paths;
}

} // namespace roam
