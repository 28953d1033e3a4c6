#pragma once

#include "core/sim/command.h"

namespace roam::tide {

inline constexpr int highWaterCm = 100;

/// What the document holds.
struct Design {
    static constexpr std::string_view module = translatable("tide");

    int rateCm = 10;

    static void fields(auto& self, auto& visit) { visit(defaulted("rate_cm", "cm"), self.rateCm); }
};

struct SetRate {
    static constexpr std::string_view name = "set_tide_rate";

    int rateCm = 0;

    Message label() const { return msg("Set the tide's rate"); }
    CheckResult check(const Scene& /*scene*/) const
    {
        return rateCm >= 1 && rateCm <= highWaterCm
                   ? CheckResult()
                   : CheckResult::refuse(msg("The rate must be from 1 to 100 cm a second"));
    }
    void apply(Scene& scene) const { scene.setDesign(Design{rateCm}); }

    static void fields(auto& self, auto& visit) { visit({"rate_cm", "cm"}, self.rateCm); }
};

} // namespace roam::tide
