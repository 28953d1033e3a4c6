#include "app/cli/sail_options.h"

#include "app/cli/output.h"
#include "core/base/text.h"
#include "core/sim/assets.h"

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

Status takeGribFiles(const Assets& assets, const std::vector<std::string>& paths, Weather& weather)
{
    std::vector<GribFile> winds;
    for (const std::string& path : paths) {
        const auto file = assets.load<Forecast>(path);
        if (!file) {
            return fail(file.error());
        }
        ((*file)->hasWind() ? winds : weather.currentFiles).push_back({path});
    }
    weather.kind = winds.empty() ? weather.kind : Weather::Kind::Forecast;
    weather.setForecastFiles(std::move(winds));
    return {};
}

std::optional<UtcSeconds> firstTimeOf(const WindField& weather)
{
    if (weather.forecast) {
        return weather.forecast->firstTime();
    }
    return weather.currents ? std::optional(weather.currents->currents().firstTime())
                            : std::nullopt;
}

void warnOfCurrentCover(Cover cover, const Forecast& forecast, UtcSeconds time)
{
    if (cover != Cover::Covered) {
        const FlowField& currents = forecast.currents();
        warn(msg("%1: %2, so still water is assumed (they run from %3 to %4)", utcText(time),
                 currentCoverText(cover), utcText(currents.firstTime()),
                 utcText(currents.lastTime())));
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
