#pragma once

#include "core/document/file_format.h"

namespace roam {

/// What each file says in its "format" field.
inline constexpr std::string_view experimentFormatName = "roamscope-experiment";
inline constexpr std::string_view shardFormatName = "roamscope-shard";

const FileFormat& experimentFormat();
const FileFormat& shardFormat();

void addExperimentFormats(Registry& registry);

} // namespace roam
