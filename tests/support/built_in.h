#pragma once

/// \file
/// The functions that take a registry, with the built-in one filled in.

#include "core/document/document.h"
#include "core/document/document_text.h"
#include "core/document/open.h"
#include "core/engine/new_map.h"
#include "core/registry/built_in_registry.h"

namespace roam::test {

inline Result<Scenario> openScenario(const std::string& file, const Warn& warn = ignoreWarning)
{
    return roam::openScenario(builtInRegistry(), file, warn);
}

inline Result<Scenario> readDocument(const std::string& path)
{
    return roam::readDocument({builtInRegistry(), path});
}

inline Result<Scenario> scenarioFromValue(Value document, const std::string& folder)
{
    return roam::scenarioFromValue(builtInRegistry(), std::move(document), folder);
}

inline std::string documentText(Value document)
{
    return roam::documentText(builtInRegistry(), std::move(document));
}

inline void dropMergeAnchors(Value& document)
{
    roam::dropMergeAnchors(builtInRegistry(), document);
}

inline Result<Scenario> newTileWorld(int width, int height, const std::vector<std::string>& modules,
                                     Land fill = Land::Grass)
{
    return roam::newTileWorld(builtInRegistry(), width, height, modules, fill);
}

inline Result<Scenario> newChart()
{
    return newMap(builtInRegistry(), {.ground = MapTemplate::Ground::Chart}, {});
}

/// All that the inspector says of an entity: the answer, then the workings.
inline Message explanationOf(const Description& about)
{
    const Message space = verbatim(" ");
    return join(std::array{join(about.answer, space), join(about.workings, space)}, space);
}

} // namespace roam::test
