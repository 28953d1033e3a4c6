#pragma once

/// \file
/// A document follows the file that it is linked to. Reading is slow and may be done on any thread.
/// The result is then applied to the document as it then is.

#include "core/document/linked_files.h"
#include "core/modules/tiled/design.h"

namespace roam::tiled {

/// Reads a map, a world or an LDtk project, without anything that an export has added to it.
Result<SharedMap> readLinkedMap(const Registry& registry, const std::string& path,
                                const Warn& warn = ignoreWarning);

/// Refuses a new version that lacks a tileset, a template or a map of which `held` has a copy, as
/// it does while another program is writing that file.
Status checkNothingIsLost(const Map& held, const Map& map);

/// The scenario on a new version of its Tiled map, with all that the user has made.
Result<Scenario> followMap(const Scenario& scenario, const SharedMap& map,
                           const Warn& warn = ignoreWarning);

/// Refuses to export over the linked file while the scene holds an older version of it.
Status checkMayReplace(const std::string& path, const Scene& scene);

/// The files whose change may change a linked design's map or its art.
std::set<std::string> watchedFilesOf(const Design& design);

const LinkType& mapLinkType();

} // namespace roam::tiled
