#include "app/cli/picture_command.h"

#include "app/cli/city_file.h"
#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/document/named_files.h"
#include "core/io/files.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/city/zeus/figures.h"
#include "core/sim/block_maker.h"

#include <QCoreApplication>
#include <QFile>

#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace roam::cli {
namespace {

struct PictureArguments {
    CityFile city;
    std::optional<std::string> area;
    std::optional<std::string> difficulty;
    std::string view = "top";
    std::string out;

    std::vector<Option> options()
    {
        const auto views = namesOf(Sheet::View());
        const auto difficulties = namesOf(zeus::Difficulty());
        return {fileOption(city.file),
                {"--out", "OUT", "The picture to write, ending in .png or .svg", &out, true},
                {"--area", "X,Y,W,H", "Show only this rectangle (all that is built)", &area},
                {"--view", "NAME", "top or isometric", &view, false, {views.begin(), views.end()}},
                {"--difficulty",
                 "NAME",
                 "beginner, mortal, hero, titan or olympian (the document's)",
                 &difficulty,
                 false,
                 {difficulties.begin(), difficulties.end()}},
                city.atOption()};
    }
};

Result<Sheet> sheetFor(const PictureArguments& arguments, Scene scene,
                       const std::optional<TileRect>& area)
{
    if (arguments.difficulty) {
        const auto change = city::ChangeSettings::of("difficulty", lowered(*arguments.difficulty));
        if (const CheckResult allowed = change.check(scene); !allowed) {
            return fail(allowed.reason, "--difficulty");
        }
        change.apply(scene);
    }
    return BlockMaker::of(scene)->sheetOf(scene, area).map_error([&](const Error& error) {
        return area ? error.under("--area") : error.inFile(arguments.city.file);
    });
}

Status writePicture(const PictureArguments& arguments, const EncodeSheet& encode)
{
    const std::string suffix = suffixOf(arguments.out);
    if (suffix != "png" && suffix != "svg") {
        return fail(msg("%1 does not end in .png or .svg", arguments.out), "--out");
    }
    const Result<TileRect> area = arguments.area ? parseArea(*arguments.area) : TileRect();
    const Result<OpenedCity> opened =
        area.and_then([&](const TileRect&) { return arguments.city.open(); });
    if (!opened) {
        return fail(opened.error());
    }
    const std::string& name = opened->scene.name;
    std::vector<std::string> inputs = filesNamedBy(opened->scenario);
    inputs.push_back(arguments.city.file);
    return checkOutputOption("--out", arguments.out, nullptr, inputs)
        .and_then([&] {
            return sheetFor(arguments, opened->scene,
                            arguments.area ? std::optional(*area) : std::nullopt);
        })
        .and_then([&](const Sheet& sheet) {
            return encode(
                sheet, lowered(arguments.view) == "top" ? Sheet::View::Top : Sheet::View::Isometric,
                name.empty() ? stemOf(arguments.city.file) : name, suffix);
        })
        .and_then([&](const std::string& bytes) { return writeFile(arguments.out, bytes); });
}

/// Returns only if it fails.
Status handOver(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    std::string window =
        QFile::encodeName(QCoreApplication::applicationDirPath() + "/roamscope").toStdString();
    std::string marker(handOverArgument);
    std::vector<char*> arguments{window.data(), marker.data()};
    arguments.insert(arguments.end(), argv + 1, argv + argc + 1);
    execv(window.c_str(), arguments.data());
    return fail(msg("pictures are drawn by %1, which cannot be started: %2", window,
                    std::generic_category().message(errno)));
}

} // namespace

Subcommand pictureCommand(EncodeSheet encode)
{
    const auto arguments = std::make_shared<PictureArguments>();
    return {"picture", "Draw a city as a labelled sheet to share, in PNG or SVG",
            "example:polis --view isometric --out polis.png", arguments->options(),
            [arguments, encode = std::move(encode)] { return writePicture(*arguments, encode); }};
}

Subcommand handedOverPictureCommand(int argc, char** argv)
{
    Subcommand command = pictureCommand({});
    // The options point into what the first function holds, so that is kept.
    command.run = [argc, argv, options = std::move(command.run)] { return handOver(argc, argv); };
    return command;
}

} // namespace roam::cli
