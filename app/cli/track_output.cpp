#include "app/cli/track_output.h"

#include "app/cli/subcommands.h"
#include "core/io/files.h"
#include "core/modules/sail/formats/sail_export.h"
#include "core/modules/sail/sail_module.h"

namespace roam::cli {
namespace {

std::optional<TrackSyntax> trackSyntaxOf(const std::string& path)
{
    const std::string suffix = suffixOf(path);
    if (suffix != "gpx" && suffix != "csv") {
        return std::nullopt;
    }
    return suffix == "gpx" ? TrackSyntax::Gpx : TrackSyntax::Csv;
}

} // namespace

Option TrackOutput::fileOption()
{
    return {"--tracks", "OUT", "Write every update of the boats' tracks, as .gpx or .csv", &file};
}

Option TrackOutput::boatOption()
{
    return {"--boat", "N", "Write only this boat's track; may be repeated", &boats};
}

Status TrackOutput::checkUsage() const
{
    return boats.empty() || file ? Status() : fail(msg("--boat needs --tracks"));
}

Status TrackOutput::check(const TimedScenario& timed, const std::vector<const Module*>& running,
                          const std::vector<std::string>& inputs) const
{
    if (!file) {
        return {};
    }
    const std::optional<TrackSyntax> syntax = trackSyntaxOf(*file);
    if (!syntax) {
        return fail(
            msg("the name must end in %1", msg("%1 or %2", verbatim(".gpx"), verbatim(".csv"))),
            "--tracks");
    }
    if (std::ranges::count(running, &sail::sailModule()) == 0) {
        return fail(msg("this run has no race, so there are no tracks"), "--tracks");
    }
    const FileFormat* format =
        syntax == TrackSyntax::Gpx ? formatForName(*timed.scenario.scene.registry, *file) : nullptr;
    return checkOutputOption("--tracks", file, format, inputs).and_then([&] {
        return checkBoatsInRace(timed.scenario, timed.end, boats).map_error([](const Error& error) {
            return error.under("--boat");
        });
    });
}

Status TrackOutput::write(const Scenario& scenario, Tick end) const
{
    return file ? writeSailTracks(*file, *trackSyntaxOf(*file), scenario, end, boats) : Status();
}

} // namespace roam::cli
