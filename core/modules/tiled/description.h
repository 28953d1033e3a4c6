#pragma once

/// \file
/// A description is all of a Tiled file but its cells, as a tree with the keys of schema.h. It is
/// kept whole, so that an export holds what Roamscope itself has no use for.

#include "core/base/members.h"
#include "core/base/result.h"
#include "core/modules/tiled/schema.h"

#include <functional>
#include <set>

namespace roam::tiled {

/// Of elements or records. Within it a description fits in a document.
inline constexpr int deepestNesting = 28;
/// A reader may give each record this member, to be the place of any error in it.
inline constexpr std::string_view lineKey = "#line";

/// Gives each value the type of its key, whether it came as that or as text, and puts the keys in
/// order. Keys that the format does not have are taken out, and added to `unknown`.
Result<Value> checkedDescription(Value tree, Part part, std::set<std::string>& unknown);

/// What a key holds when XML leaves it out; null if it has no such value.
Value usualValue(const Key& key);

/// Visits `record` and then each record within it, in document order.
void forEachPart(Value& record, Part part, const std::function<void(Value&, Part)>& visit);

/// Whether a path is really an address, such as "data:..." or "qrc:/...".
bool isAddress(std::string_view path);
/// Where a path that is written in `folder` leads.
std::string resolvedPath(std::string path, const std::string& folder);
/// Visits each path in `record` that is not an address.
void forEachPath(Value& record, Part part, const std::function<void(std::string& path)>& visit);
std::vector<std::string> pathsIn(Value& record, Part part);
/// Rewrites the relative paths in `record`, so that they lead from `to` where they led from `from`.
void movePaths(Value& record, Part part, const std::string& from, const std::string& to);

// These give nothing, or `otherwise`, for a value of another type.
std::string_view textOf(const Value& value);
std::span<const Value> itemsOf(const Value& value);
bool flagOf(const Value& value, bool otherwise = false);
/// Clamped to what an int holds with room to spare.
int integerOf(const Value& value, int otherwise = 0);
double realOf(const Value& value, double otherwise = 0);

/// The value of one of a record's custom properties; null if it has none of that name.
const Value& propertyOf(const Value& record, std::string_view name);
/// With the type that suits `value`.
Value makeProperty(std::string_view name, Value value);
/// An object's or a tile's, which Tiled has called both "type" and "class".
std::string_view classOf(const Value& record);

} // namespace roam::tiled
