#pragma once

/// \file
/// A description is everything in a Tiled file except its cells, as a tree with the keys of
/// schema.h. It is kept whole, so that an export preserves data that Roamscope does not use.

#include "core/base/members.h"
#include "core/base/result.h"
#include "core/modules/tiled/schema.h"

#include <functional>
#include <set>

namespace roam::tiled {

/// The limit on the nesting of elements or records. A description within this limit can be saved in
/// a document.
inline constexpr int deepestNesting = 28;
/// A reader may store a line number in this member of a record. Errors in the record then report
/// that line.
inline constexpr std::string_view lineKey = "#line";

/// Converts each value to the type of its key, parsing it if it is text, and puts the keys in
/// order. Keys that the format does not have are taken out, and added to `unknown`.
Result<Value> checkedDescription(Value tree, Part part, std::set<std::string>& unknown);

/// The value of a key that XML leaves out, or null if the key has no default.
Value defaultValue(const Key& key);

/// Visits `record` and then each record within it, in document order.
void forEachPart(Value& record, Part part, const std::function<void(Value&, Part)>& visit);

/// Whether a path is really a URL, such as "data:..." or "qrc:/...".
bool isUrl(std::string_view path);
/// Resolves a path that is relative to `folder`.
std::string resolvedPath(std::string path, const std::string& folder);
/// Visits each path in `record` that is not a URL.
void forEachPath(Value& record, Part part, const std::function<void(std::string& path)>& visit);
std::vector<std::string> pathsIn(Value& record, Part part);
/// Rewrites the relative paths in `record`, which are relative to `from`, to be relative to `to`.
void movePaths(Value& record, Part part, const std::string& from, const std::string& to);

// These give nothing, or `otherwise`, for a value of another type.
std::string_view textOf(const Value& value);
std::span<const Value> itemsOf(const Value& value);
bool flagOf(const Value& value, bool otherwise = false);
/// The result is clamped to ±10^9, so that adding two cannot overflow.
int integerOf(const Value& value, int otherwise = 0);
double realOf(const Value& value, double otherwise = 0);

/// The value of one of a record's custom properties; null if it has none of that name.
const Value& propertyOf(const Value& record, std::string_view name);
/// Makes a custom property of the type that suits `value`.
Value makeProperty(std::string_view name, Value value);
/// The class of an object or a tile, which Tiled has called both "type" and "class".
std::string_view classOf(const Value& record);

} // namespace roam::tiled
