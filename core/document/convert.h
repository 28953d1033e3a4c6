#pragma once

#include "core/document/file_format.h"

namespace roam {

/// The suffixes that a map can be saved under: ".roam, .roamdb or .tmx".
Message mapSuffixList(const Registry& registry);

/// Refuses a name that has none of those suffixes.
Status checkMapName(const Registry& registry, const std::string& path);

/// Reads any map, and writes it in the format that the suffix of `to` names.
Status convertFile(const Registry& registry, const std::string& from, const std::string& to,
                   const Warn& warn = ignoreWarning);

} // namespace roam
