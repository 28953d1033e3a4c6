#pragma once

/// \file
/// The link seam. A document may hold a copy of another program's file, and follow that file.

#include "core/engine/scenario.h"

namespace roam {

/// One sort of link. A module's `formats` folder adds it to the Registry.
struct LinkType {
    /// Empty if the scene has no link of this sort. The other two are then not called.
    std::function<std::string(const Scene&)> fileOf;
    /// Brings the copy up to date. After a failure, the scenario is as it was.
    std::function<Status(Scenario&, const Warn&)> catchUp;
    std::function<void(Scene&)> unlink;
};

bool hasLink(const Scene& scene);

/// A file that cannot be read gives a warning, and the scenario keeps its copy.
Scenario caughtUp(Scenario scenario, const Warn& warn);

/// For a copy of a document that must never change.
Scenario withoutLinks(Scenario scenario);

} // namespace roam
