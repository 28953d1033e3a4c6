#include "core/io/paths.h"

#include <QDir>

#include <algorithm>
#include <filesystem>

namespace roam {
namespace {

std::string spelledFolderOf(const std::string& path)
{
    return QFileInfo(QString::fromStdString(path)).absolutePath().toStdString();
}

/// Resolves symbolic links, even in a path whose last parts do not exist.
std::filesystem::path withLinksFollowed(const std::filesystem::path& path)
{
    std::error_code error;
    const std::filesystem::path real =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error ? path : real;
}

} // namespace

std::string folderOf(const std::string& path)
{
    return spelledFolderOf(path.starts_with(":/") ? path : withLinksFollowed(path).string());
}

std::string baseFolderOf(const std::string& path, std::span<const std::string> written)
{
    const auto foundFrom = [&](const std::string& folder) {
        return std::ranges::count_if(written, [&](const std::string& file) {
            return QFileInfo::exists(QString::fromStdString(absolutePath(file, folder)));
        });
    };
    const std::string real = folderOf(path);
    const std::string spelled = spelledFolderOf(path);
    return spelled != real && foundFrom(spelled) > foundFrom(real) ? spelled : real;
}

std::string absolutePath(const std::string& path, const std::string& folder)
{
    const QDir base(QString::fromStdString(folder));
    return QDir::cleanPath(base.absoluteFilePath(QString::fromStdString(path))).toStdString();
}

std::string relativePath(const std::string& file, const std::string& folder)
{
    const QDir base(QString::fromStdString(folder));
    const std::filesystem::path path(file);
    const QString spelled = base.relativeFilePath(QString::fromStdString(file));
    const QString real = base.relativeFilePath(
        QString::fromStdString((withLinksFollowed(path.parent_path()) / path.filename()).string()));
    return QDir::cleanPath(real.count("../") < spelled.count("../") ? real : spelled).toStdString();
}

} // namespace roam
