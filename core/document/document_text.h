#pragma once

/// \file
/// How a document is laid out as text, so that git can merge two people's edits to it.
///
/// Git merges changes only where an unchanged line lies between them, and an empty list has no such
/// line. So each list of things on the map is divided, by place, with merge anchors: items of text
/// that are always there. The last item is one too, which gives every other line its comma.

#include "core/base/value.h"

namespace roam {

class Registry;

std::string documentText(const Registry& registry, Value document);

/// Removes the merge anchors from a document that has been read from text.
void dropMergeAnchors(const Registry& registry, Value& document);

} // namespace roam
