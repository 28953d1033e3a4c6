#pragma once

#include "core/modules/city/model/rule_set.h"
#include "core/sim/assets.h"

namespace roam::city {

/// Reads the fields of a File from resources/catalogues/RULES/NAME.json.
template <class File>
Result<File> readCatalogueFile(const RuleSet& rules, const Assets& assets, const std::string& name)
{
    const std::string path = ":/catalogues/" + std::string(rules.name()) + '/' + name + ".json";
    return assets.load<Value>(path).and_then([&](const std::shared_ptr<const Value>& json) {
        return fromValue<File>(*json).map_error(
            [&](const Error& error) { return error.inFile(path); });
    });
}

} // namespace roam::city
