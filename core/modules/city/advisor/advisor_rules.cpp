#include "core/modules/city/advisor/advisor_rules.h"

#include "core/modules/city/model/rule_set.h"

#include <fmt/core.h>

namespace roam::city {

Status checkHasAdvisor(const RuleSet& rules)
{
    if (rules.advisor() == nullptr) {
        return fail(msg("there is no advisor for the rules \"%1\"", rules.name()));
    }
    return {};
}

} // namespace roam::city
