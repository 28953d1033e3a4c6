#pragma once

#include "core/modules/city/model/catalogue.h"

namespace roam {

/// The layout text `written`, with the title and comments of `source` above the same rows, which
/// are now `rowShift` further down. A line of its legend that would now change the meaning of a
/// letter is left out.
std::string withCommentsOf(std::string_view source, const std::string& written,
                           const city::Catalogue& catalogue, int rowShift);

} // namespace roam
