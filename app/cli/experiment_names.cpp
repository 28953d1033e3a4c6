#include "app/cli/experiment_names.h"

#include "app/cli/output.h"
#include "core/base/text.h"
#include "core/experiments/measures.h"
#include "core/experiments/variables.h"

#include <fmt/core.h>

namespace roam::cli {
namespace {

Value recordOf(const Variable& variable)
{
    constexpr std::array types{"integer", "real", "flag",   "choice", "choices",
                               "text",    "file", "colour", "tile"};
    const Setting& setting = variable.setting;
    Value record =
        Value::Record{{"name", variable.name},
                      {"label", setting.label.english()},
                      {"type", types.at(static_cast<std::size_t>(setting.kind))},
                      {"unit", setting.unit.english()},
                      {"value", setting.value},
                      {"entities", variable.belongsToEntities() ? variable.owners.size() : 0}};
    if (setting.value.number()) {
        record.set("min", setting.min);
        record.set("max", setting.max);
    } else if (setting.kind == Setting::Kind::Choice) {
        record.set("value", choiceName(setting.value.text()));
        record.set("choices", toValue(choiceNames(setting)));
    }
    return record;
}

std::string descriptionOf(const Variable& variable)
{
    std::string description = fmt::format("{}: {}", variable.setting.label.english(),
                                          domainText(variable.setting).english());
    if (variable.owners.size() > 1) {
        description += fmt::format(" (all {}, or add \"of {}\")", variable.owners.size(),
                                   variable.owners.front().text());
    }
    return description;
}

} // namespace

void printExperimentNames(const Scenario& map, bool asJson)
{
    const Simulation start(map);
    Value::List settings;
    Value::List measures;
    std::string text = "Settings, for --vary:\n";
    const auto addLine = [&](const std::string& name, const std::string& description) {
        text += fmt::format("  {:<44} {}\n", name, description);
    };
    for (const Variable& variable : variablesOf(start)) {
        settings.push_back(recordOf(variable));
        addLine(variable.name, descriptionOf(variable));
    }
    text += "\nMeasures, for --collect:\n";
    for (const Measure& measure : measuresOf(start)) {
        measures.emplace_back(
            Value::Record{{"name", measure.name}, {"label", measure.label.english()}});
        addLine(measure.name, measure.label.english());
    }
    addLine("ENTITY.FIELD", "A field at the end, named as in breakpoints: boat:2.loch_nm");
    if (asJson) {
        printResult(Value::Record{{"settings", settings}, {"measures", measures}}, true);
    } else {
        print(text);
    }
}

} // namespace roam::cli
