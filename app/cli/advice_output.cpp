#include "app/cli/advice_output.h"

#include "app/cli/output.h"
#include "core/base/text.h"
#include "core/modules/city/advisor/best_places.h"

#include <fmt/core.h>

namespace roam::cli {
namespace {

using city::Suggestion;

double roundedGain(double gain)
{
    return std::round(gain * 1000) / 1000 + 0.0; // Never -0.
}

/// A record for each building, roadblock and tile of road.
Value::List itemsOf(const Suggestion& suggestion)
{
    Value::List items;
    const auto add = [&](std::string_view type, Tile at, int turn) {
        items.emplace_back(Value::Record{
            {"type", type},
            {"x", at.x},
            {"y", at.y},
            {"turn", turn},
            {"long_way_home", std::ranges::count(suggestion.effect->longWaysHome, at) > 0}});
    };
    for (const city::Building& building : suggestion.plan.buildings) {
        add(building.type, building.at, building.turn.value_or(0));
    }
    for (const Tile tile : suggestion.plan.roadblocks) {
        add(city::roadblockType, tile, 0);
    }
    for (const Tile tile : suggestion.plan.roads) {
        add("road", tile, 0);
    }
    return items;
}

Value::List textsOf(const std::vector<Message>& messages)
{
    Value::List texts;
    std::ranges::transform(messages, std::back_inserter(texts), &Message::english);
    return texts;
}

Value withEffect(Value record, const city::Effect& effect)
{
    record.set("gain", roundedGain(effect.gain));
    record.set("houses_gained", effect.gained.size());
    record.set("houses_lost", effect.lost.size());
    record.set("houses_unserved", effect.unserved.size());
    return record;
}

std::string effectText(const city::Effect& effect)
{
    return fmt::format("gain {}; {} gained, {} lost, {} still unserved{}", decimal(effect.gain, 1),
                       plural("%n house(s)", std::ssize(effect.gained)).english(),
                       effect.lost.size(), effect.unserved.size(),
                       effect.longWaysHome.empty() ? "" : "; by the long way home");
}

} // namespace

Value adviceRecord(const Answer& answer, bool withHeat)
{
    Value record = Value::Record();
    if (answer.ranksPlaces) {
        Value::List places;
        for (const Suggestion& suggestion : answer.advice.suggestions) {
            places.push_back(withEffect(itemsOf(suggestion).front(), *suggestion.effect));
        }
        record.set("places", std::move(places));
        record.set("legal_places", answer.advice.heat.size());
    }
    const Suggestion& chosen = answer.chosen;
    Value::List removed;
    for (const Tile corner : chosen.plan.removed) {
        removed.emplace_back(Value::Record{{"x", corner.x}, {"y", corner.y}});
    }
    record.set("plan", withEffect(Value::Record{{"build", itemsOf(chosen)},
                                                {"remove", std::move(removed)},
                                                {"reasons", textsOf(chosen.reasons)},
                                                {"obstacles", textsOf(chosen.obstacles)}},
                                  *chosen.effect));
    record.set("search_seeds", toValue(answer.advice.searched));
    record.set("confirmation_seeds", toValue(answer.advice.confirmed));
    if (withHeat) {
        Value::List heat;
        for (const auto& [tiles, turn, gain] : answer.advice.heat) {
            heat.emplace_back(Value::Record{
                {"x", tiles.x}, {"y", tiles.y}, {"turn", turn}, {"gain", roundedGain(gain)}});
        }
        record.set("heat", std::move(heat));
    }
    return record;
}

void printAdvice(const Answer& answer, const city::Catalogue& catalogue)
{
    if (answer.ranksPlaces && !answer.advice.suggestions.empty()) {
        printLine(
            plural("The best of %n legal place(s):", std::ssize(answer.advice.heat)).english());
        for (int rank = 0; const Suggestion& each : answer.advice.suggestions) {
            printLine(fmt::format("{:>3}. {}: {}", ++rank, each.plan.text(catalogue).english(),
                                  effectText(*each.effect)));
        }
    }
    const city::BuildPlan& plan = answer.chosen.plan;
    printLine(fmt::format("Plan: {}: {}",
                          plan.isEmpty() ? "nothing" : plan.text(catalogue).english(),
                          effectText(*answer.chosen.effect)));
    for (const Message& reason : answer.chosen.reasons) {
        printLine("  - " + reason.english());
    }
    if (const Value::List items = itemsOf(answer.chosen);
        items.size() > 1 && answer.chosen.reasons.empty()) {
        for (const Value& item : items) {
            printLine(fmt::format("  - {} at {}, {}", item["type"].text(), item["x"].text(),
                                  item["y"].text()));
        }
    }
    printLine(confirmationText(answer.advice).english());
}

} // namespace roam::cli
