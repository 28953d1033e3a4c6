/// \file
/// The settings of a race's wind and of its GRIB files.

#include "core/modules/sail/race/edits.h"
#include "core/modules/sail/race/polar.h"
#include "core/modules/sail/race/weather_files.h"
#include "core/modules/sail/views/settings.h"
#include "core/modules/sail/views/views.h"

#include <fmt/core.h>

namespace roam::sail {
namespace {

void addFileSettings(const Scene& scene, Form& form)
{
    const Weather& weather = scene.design<RaceDesign>().weather;
    const Message filter = msg("GRIB (*.grb* *.grib*);;All files (*)");
    const auto addRow = [&](std::string id, Message label, const std::string& file) {
        form.settings.push_back(Setting::file(
            std::move(id), std::move(label), file, filter,
            [scene, file](const std::string& path) { return replaceGribFile(scene, file, path); }));
        if (!file.empty()) {
            form.buttons.push_back({msg("Remove %1", gribName(file)), removeGribFile(scene, file)});
        }
    };
    addRow("file", msg("GRIB file"), weather.file.value_or(""));
    for (int number = 2; const GribFile& more : weather.moreFiles) {
        addRow(fmt::format("file_{}", number), msg("GRIB file %1", number), more.file);
        ++number;
    }
    for (int number = 1; const GribFile& currents : weather.currentFiles) {
        addRow(fmt::format("current_file_{}", number),
               number == 1 ? msg("Currents") : msg("Currents %1", number), currents.file);
        ++number;
    }
    if (weather.file || !weather.currentFiles.empty()) {
        form.settings.push_back(
            Setting::file(
                "add_file", msg("Add a file"), "", filter,
                [scene](const std::string& path) { return replaceGribFile(scene, {}, path); })
                .withTip(msg("More wind, or currents. The finest grid is used, and then the "
                             "newest run")));
    }
}

} // namespace

Form weatherForm(const Scene& scene)
{
    const Weather& now = scene.design<RaceDesign>().weather;
    const Editor<Weather> weather(now, [](const Weather& next) { return edit(SetWeather{next}); });
    Form form{
        "sail.weather", msg("Weather"), {weather.choice("kind", msg("Wind"), &Weather::kind)}};
    std::vector<Setting>& settings = form.settings;
    if (now.kind == Weather::Kind::Forecast) {
        settings.push_back(
            weather.choice("interpolation", msg("Interpolation"), &Weather::interpolation)
                .withTip(msg("Hybrid blends the nodes' speeds. Uv blends only their components")));
        settings.push_back(
            weather.flag("hold_last_wind", msg("Hold the last wind"), &Weather::holdLastWind)
                .withTip(
                    msg("Boats sail on when the forecast runs out, and their results are marked")));
    } else {
        settings.push_back(
            weather.real("speed_kn", msg("Speed"), &Weather::speedKn, 0, Polar::fastestKn)
                .withUnit(msg("kn")));
        settings.push_back(bearingSetting("from_deg", msg("From"), now.fromDeg,
                                          weather.setter(&Weather::fromDeg)));
    }
    if (now.kind == Weather::Kind::Shifting) {
        settings.push_back(weather.real("shift_deg", msg("Shifts by"), &Weather::shiftDeg, 0, 180)
                               .withUnit(verbatim("°")));
        settings.push_back(
            weather
                .integer("period_s", msg("Shifts every"), &Weather::periodS, 1, Rules::longestWaitS)
                .withUnit(msg("s")));
    }
    addFileSettings(scene, form);
    settings.push_back(Setting::text("start", msg("Race starts"), utcText(scene.startUtc),
                                     [now](const std::string& text) {
                                         return parseUtc(text).map([&](UtcSeconds time) {
                                             return edit(SetWeather{now, utcText(time)});
                                         });
                                     })
                           .withUnit(msg("UTC")));
    return form;
}

} // namespace roam::sail
