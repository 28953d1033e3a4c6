#pragma once

/// \file
/// Files that hold several maps, and the names by which one of those maps is chosen.

#include "core/document/file_format.h"

namespace roam {

/// A file, or one of its maps: "odyssey.pak#2".
struct PartName {
    std::string path;
    std::optional<std::size_t> number; ///< From 1.

    /// A file whose own name ends like a number is taken whole.
    static PartName parse(const std::string& text);
    std::string text() const;
};

/// A line about each map of the file. Empty if its format holds only one, or it cannot be read.
std::vector<Message> partsOf(const Registry& registry, const std::string& path);

/// Opens the map of that number. Given none, it opens the first and warns of any others.
Result<Scenario> openPart(const FileFormat& format, OpenRequest request,
                          std::optional<std::size_t> number);

} // namespace roam
