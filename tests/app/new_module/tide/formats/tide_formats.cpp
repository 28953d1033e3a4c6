/// \file
/// The `.tide` file, which is one line: "tide 10".

#include "core/base/text.h"
#include "core/document/file_format.h"
#include "core/document/losses.h"
#include "core/engine/new_map.h"
#include "core/io/files.h"
#include "tests/app/new_module/tide/design.h"

#include <fmt/core.h>

namespace roam::tide {
namespace {

constexpr std::string_view signature = "tide ";

Result<int> parseRate(std::string_view text)
{
    if (!text.starts_with(signature)) {
        return fail(msg("it must start with \"tide\""));
    }
    return parseNumber(trimmed(text.substr(signature.size()))).and_then([](double number) {
        return fromValue<int>(number);
    });
}

Result<Scenario> openTide(const OpenRequest& file)
{
    constexpr int tilesAcross = 32;
    return readTextFile(file.path, mebibyte)
        .and_then(parseRate)
        .and_then([&](int rateCm) {
            return newTileWorld(file.registry, tilesAcross, tilesAcross, {"tide"})
                .and_then([&](Scenario&& scenario) {
                    const CheckResult set = Command(SetRate{rateCm}).applyTo(scenario.scene);
                    return set ? Result<Scenario>(std::move(scenario)) : fail(set.reason);
                });
        })
        .map_error([&](const Error& error) { return error.inFile(file.path); });
}

Status saveTide(const SaveRequest& to)
{
    const Scene& scene = to.scenario.scene;
    if (!scene.hasModule(Design::module)) {
        return fail(Error{msg("this map has no tide")}.inFile(to.path));
    }
    return writeFile(to.path, fmt::format("{}{}\n", signature, scene.design<Design>().rateCm))
        .map([&] {
            to.warn(msg("a tide table cannot hold the map itself"));
            for (const Message& loss : lossesBeyondGround(to.scenario, {Design::module})) {
                to.warn(msg("a tide table cannot hold %1", loss));
            }
        });
}

} // namespace

void addFormatsToRegistry(Registry& registry)
{
    static const FileFormat format{
        .description = msg("a tide table"),
        .suffixes = {"tide"},
        .hasSignature = [](const FileHead& head) { return head.bytes.starts_with(signature); },
        .open = openTide,
        .save = saveTide};
    static const Exporter exporter{
        .id = "export.tide",
        .label = msg("Tide t&able…"),
        .filters = {{"tide"}},
        .format = &format,
        .appliesTo = [](const Scene& scene) { return scene.hasModule(Design::module); },
        .write = [](const SaveRequest& to, const Scene& /*shown*/) { return saveTide(to); }};
    registry.add<FileFormat>(format);
    registry.add<Exporter>(exporter);
}

} // namespace roam::tide
