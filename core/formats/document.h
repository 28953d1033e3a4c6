#pragma once

/// \file
/// The `.roam` container, which docs/file-format.md specifies.

#include "core/engine/scenario.h"

namespace roam {

inline constexpr int documentVersion = 1;

/// Paths in the document are taken as relative to `folder`.
Result<Scenario> scenarioFromValue(Value document, const std::string& folder);
Value scenarioToValue(const Scenario& scenario, const std::string& folder);

Result<Scenario> readDocument(const std::string& path);

/// Atomic: on any failure the file stays as it was.
Status writeDocument(const Scenario& scenario, const std::string& path);

} // namespace roam
