#pragma once

/// \file
/// The container of an adventure: a header, and then whole maps back to back.

#include "core/modules/city/zeus/formats/block_table.h"

namespace roam::zeus {

/// Tells by the first bytes of a file.
bool looksLikeAdventure(std::string_view head);

/// The parent city's map and then those of the colonies. They refer to `bytes`.
Result<std::vector<BlockTable>> mapsOfAdventure(std::string_view bytes);

} // namespace roam::zeus
