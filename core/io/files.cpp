#include "core/io/files.h"

#include "core/io/write_all.h"

#include <QDir>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QStringDecoder>
#include <QTextStream>

#include <fmt/core.h>

#include <filesystem>

namespace roam {
namespace {

tl::unexpected<Error> failOn(const std::string& path, std::string cause)
{
    return fail(Error{std::move(cause)}.inFile(path));
}

Status openToRead(QFile& file)
{
    const std::string path = file.fileName().toStdString();
    if (QFileInfo(file).isDir()) {
        return failOn(path, "this is a folder, not a file");
    }
    if (!file.exists()) {
        return fail(Error{.cause = "no such file", .file = path, .missingFile = path});
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return failOn(path, "cannot be read: " + file.errorString().toStdString());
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
            return failOn(path, "cannot be read: " + file.errorString().toStdString());
        }
        if (part.isEmpty()) {
            return bytes;
        }
        bytes.append(part.begin(), part.end());
    }
    return failOn(path, fmt::format("the file is over the limit of {} MiB", maxBytes / mebibyte));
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
        return fail(Error{"the text is not UTF-8; save it again with that encoding",
                          fmt::format("line {}, column {}", before.count(u'\n') + 1,
                                      before.size() - before.lastIndexOf(u'\n')),
                          path});
    });
}

Status checkReplaceable(const std::string& path)
{
    const QFileInfo old(QString::fromStdString(path));
    if (old.exists() && !(old.isFile() && old.isWritable())) {
        return failOn(path, "cannot be written: it is read-only, or not a file");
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
        return failOn(path, "cannot be written: " + file.errorString().toStdString());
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
        return failOn(path, "cannot be written: " + draft.errorString().toStdString());
    }
    draft.close(); // Windows cannot rename a file that is open.
    if (old.exists()) {
        draft.setPermissions(old.permissions());
    }
    const Status status = write(draft.fileName().toStdString()).and_then([&] {
        std::error_code error; // QFile::rename() will not replace a file.
        std::filesystem::rename(draft.filesystemFileName(), QFile(target).filesystemFileName(),
                                error);
        return error ? fail(error.message()) : Status();
    });
    if (!status) {
        draft.remove();
        return failOn(path, "cannot be written: " + status.error().cause);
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
