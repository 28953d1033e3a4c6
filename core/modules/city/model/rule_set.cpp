#include "core/modules/city/model/rule_set.h"

#include "core/base/text.h"
#include "core/sim/registry.h"

namespace roam::city {

Status RuleSet::checkTuning(const Tuning& tuning) const
{
    if (tuning == Tuning()) {
        return {};
    }
    return fail(msg("the rules \"%1\" have no settings for walkers", name()));
}

Result<std::shared_ptr<const GameSettings>> RuleSet::readSettings(const Catalogue& /*catalogue*/,
                                                                  const Value& saved) const
{
    if (saved.isNull()) {
        return nullptr;
    }
    return fail(msg("the rules \"%1\" have no settings", name()));
}

Result<std::shared_ptr<const SavedGame>> RuleSet::readSavedGame(const Value& /*saved*/,
                                                                const World& /*world*/) const
{
    return fail(msg("the rules \"%1\" have no saved games", name()));
}

Status checkMapSize(const RuleSet& rules, int width, int height)
{
    const int max = rules.features().maxTilesAcross;
    if (std::max(width, height) > max) {
        return fail(msg("the rules \"%1\" take a map of at most %2 × %2 tiles", rules.name(), max));
    }
    return {};
}

Result<const RuleSet*> findRules(const Registry& registry, std::string_view name)
{
    std::vector<std::string> known;
    for (const RuleSet* rules : registry.all<RuleSet>()) {
        if (rules->name() == name) {
            return rules;
        }
        known.emplace_back(rules->name());
    }
    return fail(unknownName(msg("rule set"), name, known));
}

} // namespace roam::city
