#include "app/cli/sail_options.h"

#include "app/cli/output.h"
#include "core/base/text.h"

#include <fmt/core.h>

#include <filesystem>

namespace roam::cli {

using namespace sail;

Result<std::shared_ptr<const Coast>> coastNamed(const Assets& assets,
                                                const std::optional<std::string>& name)
{
    return name ? loadCoast(assets, chosen<Resolution>(*name)) : loadBestCoast(assets);
}

std::string polarPath(const std::string& given)
{
    const std::string builtIn = fmt::format(":/polars/{}.pol", lowered(given));
    std::error_code ignored;
    const bool isBuiltIn =
        std::ranges::count(builtInPolars, builtIn) > 0 && !std::filesystem::exists(given, ignored);
    return isBuiltIn ? builtIn : given;
}

void warnIfPastTable(const Polar& polar, double twsKn)
{
    if (const double pastKn = polar.pastTableKn(twsKn); pastKn > 0 && !polar.isBlank()) {
        warn(msg("a wind of %1 kn is %2 kn past the polar's last column, whose speeds are used",
                 decimal(twsKn, 1), decimal(pastKn, 1)));
    }
}

void warnOfCurrents(const Forecast& forecast, const std::string& file)
{
    if (forecast.hasCurrents()) {
        warn(msg("%1: the file holds currents too, and they are not sailed", file));
    }
}

void warnOfPolar(const Polar& polar, const std::string& file)
{
    for (const Message& warning : polar.warnings()) {
        warn(msg("%1: %2", file, warning));
    }
    if (polar.isBlank()) {
        warn(msg("%1: the polar holds no speeds, so the boat never moves", file));
    }
}

void warnOfCover(Cover cover, const Forecast& forecast, UtcSeconds time)
{
    if (cover != Cover::Covered) {
        warn(msg("%1: %2 (it runs from %3 to %4)", utcText(time), coverText(cover),
                 utcText(forecast.firstTime()), utcText(forecast.lastTime())));
    }
}

Option interpolationOption(std::string& name)
{
    return {"--interpolation",
            "NAME",
            "How a forecast's nodes are blended",
            &name,
            false,
            choicesOf(Interpolation::Hybrid)};
}

Option ruleOption(std::string& name)
{
    return {"--rule", "RULE", "How the shore is tested", &name, false, choicesOf(CoastRule::Exact)};
}

} // namespace roam::cli
