#include "core/modules/sail/race/weather_files.h"

#include "core/modules/sail/race/edits.h"
#include "core/sim/assets.h"

#include <filesystem>

namespace roam::sail {
namespace {

using LoadedGribs = std::vector<std::shared_ptr<const Forecast>>;

Result<LoadedGribs> loadGribs(const Assets& assets, const std::vector<GribFile>& files)
{
    LoadedGribs loaded;
    for (const GribFile& grib : files) {
        const auto forecast = assets.load<Forecast>(grib.file);
        if (!forecast) {
            return fail(forecast.error());
        }
        loaded.push_back(*forecast);
    }
    return loaded;
}

Weather withoutFile(Weather weather, const std::string& path)
{
    std::vector<GribFile> files = weather.forecastFiles();
    std::erase(files, GribFile{path});
    std::erase(weather.currentFiles, GribFile{path});
    if (files.empty() && weather.kind == Weather::Kind::Forecast) {
        weather.kind = Weather::Kind::Steady;
    }
    weather.setForecastFiles(std::move(files));
    return weather;
}

/// Puts `path` where `old` is in the list, or else at its end.
void putInPlace(std::vector<GribFile>& files, const std::string& old, const std::string& path)
{
    if (old != path) {
        std::erase(files, GribFile{path});
    }
    const auto place = std::ranges::find(files, old, &GribFile::file);
    (place != files.end() ? *place : files.emplace_back()).file = path;
}

Weather withFile(const Weather& before, const std::string& old, const std::string& path,
                 const Forecast& content)
{
    Weather weather = withoutFile(withoutFile(before, old), path);
    if (!content.hasWind()) {
        weather.currentFiles = before.currentFiles;
        putInPlace(weather.currentFiles, old, path);
        return weather;
    }
    std::vector<GribFile> files = before.forecastFiles();
    putInPlace(files, old, path);
    weather.setForecastFiles(std::move(files));
    weather.kind = Weather::Kind::Forecast;
    return weather;
}

std::shared_ptr<const Forecast> forecastOf(const Scene& scene, const Weather& weather)
{
    const Result<WindField> wind = loadWeather(scene, weather);
    return wind ? wind->forecast : nullptr;
}

/// Whether `added` has wind for times that the rest of the forecast has too.
bool competes(const Scene& scene, const Forecast& added, const Weather& rest)
{
    const std::shared_ptr<const Forecast> others = forecastOf(scene, rest);
    return others && added.hasWind() && added.firstTime() < others->lastTime() &&
           others->firstTime() < added.lastTime();
}

/// Whether a race that starts when the scene does can reach the times of `added`, sailing in it or
/// in the rest of the forecast.
bool reachesFromStart(const Scene& scene, const Forecast& added, const Weather& rest)
{
    if (scene.startUtc >= added.firstTime()) {
        return scene.startUtc < added.lastTime() || scene.startUtc == added.firstTime();
    }
    const std::shared_ptr<const Forecast> others = forecastOf(scene, rest);
    return others && scene.startUtc >= others->firstTime() &&
           scene.startUtc <= others->lastTime() &&
           added.firstTime() <= others->lastTime() + longestForecastStepS;
}

SetWeather changeFor(const Scene& scene, const Weather& before, const std::string& old,
                     const LoadedAsset& file)
{
    const auto& content = file.as<Forecast>();
    SetWeather change{withFile(before, old, file.reference, content)};
    // Currents do not take the race away from the time of its wind.
    const bool setsTime = content.hasWind() || change.weather.kind != Weather::Kind::Forecast;
    if (scene.tick == 0 && setsTime &&
        !reachesFromStart(scene, content, withoutFile(change.weather, file.reference))) {
        change.start = utcText(content.firstTime());
    }
    return change;
}

} // namespace

Result<WindField> loadWeather(const Scene& scene, const Weather& weather)
{
    WindField field(weather, static_cast<std::uint64_t>(scene.seed), scene.startUtc);
    const bool isForecast = weather.kind == Weather::Kind::Forecast;
    Result<LoadedGribs> parts =
        loadGribs(*scene.assets, isForecast ? weather.forecastFiles() : std::vector<GribFile>());
    const Result<LoadedGribs> currents = loadGribs(*scene.assets, weather.currentFiles);
    if (!parts || !currents) {
        return fail(parts ? currents.error() : parts.error());
    }
    if (!parts->empty()) {
        field.forecast = Forecast::joined(*parts);
        if (!field.forecast->hasWind()) {
            return fail(Error{msg("the file holds no wind, only currents")}.inFile(*weather.file));
        }
    }
    for (std::size_t i = 0; i < currents->size(); ++i) {
        if (!(*currents)[i]->hasCurrents()) {
            return fail(
                Error{msg("the file holds no currents")}.inFile(weather.currentFiles[i].file));
        }
        parts->push_back((*currents)[i]);
    }
    std::erase_if(*parts, [](const auto& part) { return !part->hasCurrents(); });
    field.currents = parts->empty() ? nullptr : Forecast::joined(*parts);
    return field;
}

std::string gribName(const std::string& path)
{
    return std::filesystem::path(path).filename().string();
}

Result<Command> addGribFile(const Scene& scene, const std::string& path,
                            const std::function<void(const Message&)>& tell)
{
    return scene.assets->reload<Forecast>(path).map([&](const LoadedAsset& file) {
        const auto& content = file.as<Forecast>();
        Weather before = scene.design<RaceDesign>().weather;
        std::vector<Message> notes = content.warnings();
        const std::optional<std::string> other = withoutFile(before, path).file;
        if (competes(scene, content, withoutFile(before, path))) {
            notes.push_back(msg("%1 is joined to the forecast of %2. Where both have wind, the "
                                "finest grid is used, and then the newest run",
                                gribName(path), gribName(*other)));
        } else if (content.hasWind() && other && before.kind != Weather::Kind::Forecast) {
            notes.push_back(msg("%1 takes the place of %2, which was not in use", gribName(path),
                                gribName(*other)));
            before.setForecastFiles({});
        }
        SetWeather change = changeFor(scene, before, path, file);
        if (change.start && (other || !content.hasWind())) {
            notes.push_back(
                msg("The race now starts at %1, when %2 begins", *change.start, gribName(path)));
        }
        if (tell) {
            std::ranges::for_each(notes, tell);
        }
        return edit(std::move(change)).withAsset(file);
    });
}

Result<Command> replaceGribFile(const Scene& scene, const std::string& old, const std::string& path)
{
    if (path.empty()) {
        return removeGribFile(scene, old);
    }
    return scene.assets->reload<Forecast>(path).map([&](const LoadedAsset& file) {
        return edit(changeFor(scene, scene.design<RaceDesign>().weather, old, file))
            .withAsset(file);
    });
}

Command removeGribFile(const Scene& scene, const std::string& path)
{
    return edit(SetWeather{withoutFile(scene.design<RaceDesign>().weather, path)});
}

} // namespace roam::sail
