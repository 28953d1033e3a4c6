#include "core/modules/tiled/description.h"

#include <algorithm>
#include <filesystem>

namespace roam::tiled {

void forEachPart(Value& record, Part part, const std::function<void(Value&, Part)>& visit)
{
    if (record.as<Value::Record>() == nullptr) {
        return;
    }
    part = exactPart(part, record);
    visit(record, part);
    for (const Key& key : keysOf(part)) {
        Value* member = key.holdsParts() ? findMember(record, key.name) : nullptr;
        if (member == nullptr) {
            continue;
        }
        auto* items = member->as<Value::List>();
        for (Value& item : items != nullptr ? std::span(*items) : std::span(member, 1)) {
            forEachPart(item, key.part, visit);
        }
    }
}

bool isUrl(std::string_view path)
{
    return path.find(':') < path.find('/');
}

std::string resolvedPath(std::string path, const std::string& folder)
{
    if (path.empty() || isUrl(path)) {
        return path;
    }
    std::ranges::replace(path, '\\', '/');
    return (std::filesystem::path(folder) / path).lexically_normal().generic_string();
}

void forEachPath(Value& record, Part part, const std::function<void(std::string& path)>& visit)
{
    forEachPart(record, part, [&](Value& each, Part sort) {
        for (const Key& key : keysOf(sort)) {
            const bool isPath = key.kind == Key::Kind::Path ||
                                (key.kind == Key::Kind::Scalar && textOf(each["type"]) == "file");
            if (const std::string_view path = isPath ? textOf(each[key.name]) : "";
                !path.empty() && !isUrl(path)) {
                visit(*findMember(each, key.name)->as<std::string>());
            }
        }
    });
}

std::vector<std::string> pathsIn(Value& record, Part part)
{
    std::set<std::string> paths;
    forEachPath(record, part, [&](const std::string& path) { paths.insert(path); });
    return {paths.begin(), paths.end()};
}

void movePaths(Value& record, Part part, const std::string& from, const std::string& to)
{
    if (from == to) {
        return;
    }
    forEachPath(record, part, [&](std::string& path) {
        if (!std::filesystem::path(path).has_root_directory()) {
            path = std::filesystem::path(resolvedPath(path, from))
                       .lexically_proximate(to)
                       .generic_string();
        }
    });
}

std::string_view textOf(const Value& value)
{
    const auto* text = value.as<std::string>();
    return text != nullptr ? *text : std::string_view();
}

std::span<const Value> itemsOf(const Value& value)
{
    const auto* items = value.as<Value::List>();
    return items != nullptr ? *items : std::span<const Value>();
}

bool flagOf(const Value& value, bool otherwise)
{
    return value.as<bool>() != nullptr ? *value.as<bool>() : otherwise;
}

int integerOf(const Value& value, int otherwise)
{
    return static_cast<int>(realOf(value, otherwise));
}

double realOf(const Value& value, double otherwise)
{
    constexpr double largest = 1e9;
    return std::clamp(value.number().value_or(otherwise), -largest, largest);
}

const Value& propertyOf(const Value& record, std::string_view name)
{
    static const Value none;
    for (const Value& property : itemsOf(record["properties"])) {
        if (textOf(property["name"]) == name) {
            return property["value"];
        }
    }
    return none;
}

Value makeProperty(std::string_view name, Value value)
{
    const char* type = "string";
    if (value.as<bool>() != nullptr) {
        type = "bool";
    } else if (value.number()) {
        type = value.as<double>() != nullptr ? "float" : "int";
    } else if (value.as<Value::Record>() != nullptr) {
        type = "class";
    } else if (value.as<Value::List>() != nullptr) {
        type = "list";
    }
    return Value::Record{{"name", name}, {"type", type}, {"value", std::move(value)}};
}

std::string_view classOf(const Value& record)
{
    return textOf(record["class"]).empty() ? textOf(record["type"]) : textOf(record["class"]);
}

} // namespace roam::tiled
