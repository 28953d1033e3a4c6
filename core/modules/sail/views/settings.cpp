#include "core/modules/sail/views/settings.h"

#include "core/modules/sail/race/polar.h"
#include "core/modules/sail/race/route.h"
#include "core/sim/assets.h"

namespace roam::sail {

Setting bearingSetting(std::string id, Message label, double bearingDeg,
                       std::function<Command(double)> change)
{
    return Setting::real(std::move(id), std::move(label), wrap360(bearingDeg), 0, 360, 1,
                         std::move(change))
        .withUnit(verbatim("°"));
}

Message placeUnit(const Scene& scene)
{
    return verbatim(scene.isChart() ? "lat,lon" : "x,y");
}

Setting placeSetting(const Scene& scene, std::string id, Message label, const Place& place,
                     const std::function<Command(Place)>& change)
{
    return Setting::text(std::move(id), std::move(label), placeText(place),
                         [change](const std::string& text) { return parsePlace(text).map(change); })
        .withUnit(placeUnit(scene));
}

std::vector<Setting> polarSettings(const Scene& scene, const std::string& file, bool mayInherit,
                                   const std::function<Command(std::string)>& change)
{
    const Message polarFilter = msg("Polars (*.pol *.csv *.txt *.json);;All files (*)");
    std::vector<std::string> files(builtInPolars.begin(), builtInPolars.end());
    std::vector<Choice> choices{
        {"cruiser", msg("Cruiser")}, {"racer", msg("Racer")}, {"trimaran", msg("Trimaran")}};
    if (mayInherit) {
        files.emplace_back();
        choices.push_back({"same_as_race", msg("Same as race")});
    }
    const auto chosen = static_cast<std::size_t>(std::ranges::find(files, file) - files.begin());
    const bool isOwn = chosen == files.size();
    if (isOwn) {
        files.push_back(file);
        choices.push_back({"from_a_file", msg("From a file")});
    }
    return {
        Setting::choice("polar", msg("Polar"), choices, chosen,
                        [files, change](std::size_t i) { return change(files[i]); }),
        Setting::file("polar_file", msg("Polar file"), isOwn ? file : "", polarFilter,
                      [assets = scene.assets, change](const std::string& path) -> Result<Command> {
                          if (path.empty()) {
                              return change(path);
                          }
                          return assets->reload<Polar>(path).map([&](const LoadedAsset& polar) {
                              return change(path).withAsset(polar);
                          });
                      })};
}

} // namespace roam::sail
