#pragma once

/// \file
/// Relative paths between files, which have to survive symbolic links.

#include <span>
#include <string>

namespace roam {

/// The absolute path of the folder that really holds a file, with every link followed.
std::string folderOf(const std::string& path);

/// The folder from which the relative paths that are written in a file start. That is folderOf(),
/// unless more of them lead to a file from the folder as `path` spells it, as they do when another
/// program wrote them through a link.
std::string baseFolderOf(const std::string& path, std::span<const std::string> written);

/// Resolves `path` against `folder`.
std::string absolutePath(const std::string& path, const std::string& folder);

/// The relative path from `folder` to `file` that has the fewest "../". `folder` must contain no
/// symbolic link.
std::string relativePath(const std::string& file, const std::string& folder);

} // namespace roam
