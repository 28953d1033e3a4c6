#include "core/document/document_text.h"

#include "core/base/members.h"
#include "core/engine/modules.h"
#include "core/io/json.h"

#include <fmt/core.h>

#include <algorithm>

namespace roam {
namespace {

constexpr int partsAcross = 4;

Value::List* listAt(Value& document, std::initializer_list<std::string_view> path)
{
    Value* value = &document;
    for (const std::string_view name : path) {
        value = findMember(*value, name);
        if (value == nullptr) {
            return nullptr;
        }
    }
    return value->as<Value::List>();
}

/// The lists whose items each have a tile, and whose order means nothing.
std::vector<Value::List*> placedLists(const Registry& registry, Value& document)
{
    std::vector<Value::List*> lists;
    for (const Module* module : documentModules(registry)) {
        for (const std::string_view list : module->listsByPlace()) {
            lists.push_back(listAt(document, {"modules", module->name(), list}));
        }
    }
    for (const std::string_view layer : {"land", "resource", "building", "roof", "effect"}) {
        lists.push_back(listAt(document, {"tiles", layer}));
    }
    std::erase(lists, nullptr);
    return lists;
}

/// `axis` is 0 for x and 1 for y. A run begins with its tile, and a record has it in "at".
std::int64_t coordinateOf(const Value& item, std::size_t axis)
{
    const Value& place = item.as<Value::List>() != nullptr ? item : item["at"];
    return *place.as<Value::List>()->at(axis).as<std::int64_t>();
}

Value::List withMergeAnchors(Value::List items, std::int64_t width, std::int64_t height)
{
    const std::int64_t partWidth = (width + partsAcross - 1) / partsAcross;
    const std::int64_t partHeight = (height + partsAcross - 1) / partsAcross;
    std::array<std::array<Value::List, partsAcross>, partsAcross> parts;
    for (Value& item : items) {
        parts.at(coordinateOf(item, 1) / partHeight)
            .at(coordinateOf(item, 0) / partWidth)
            .push_back(std::move(item));
    }
    items.clear();
    for (int row = 0; row * partHeight < height; ++row) {
        for (int column = 0; column * partWidth < width; ++column) {
            items.emplace_back(fmt::format("from {}, {}", column * partWidth, row * partHeight));
            std::ranges::move(parts[row][column], std::back_inserter(items));
        }
    }
    items.emplace_back("end");
    return items;
}

} // namespace

std::string documentText(const Registry& registry, Value document)
{
    const auto* width = document["tiles"]["width"].as<std::int64_t>();
    const auto* height = document["tiles"]["height"].as<std::int64_t>();
    for (Value::List* list : placedLists(registry, document)) {
        *list = withMergeAnchors(std::move(*list), *width, *height);
    }
    return jsonText(document, JsonLayout::ForMerging);
}

void dropMergeAnchors(const Registry& registry, Value& document)
{
    for (Value::List* list : placedLists(registry, document)) {
        std::erase_if(*list, [](const Value& item) { return item.as<std::string>() != nullptr; });
    }
}

} // namespace roam
