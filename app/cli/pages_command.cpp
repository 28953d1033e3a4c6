#include "app/cli/output.h"
#include "app/cli/subcommands.h"
#include "core/base/fields.h"
#include "core/io/csv.h"
#include "core/modules/fauna/formats/path_csv.h"
#include "core/modules/fauna/path_trial.h"

#include <array>
#include <memory>

namespace roam::cli {
namespace {

struct PagesArguments {
    fauna::PathTrial::Settings settings;
    std::string path;
};

void printSteps(const fauna::PathTrial::Settings& settings, const std::vector<Point>& path)
{
    print("step,page_x,page_y,found_by,active_pages,entered,left,active_animals\n");
    fauna::PathTrial trial(settings);
    for (std::size_t i = 0; i < path.size(); ++i) {
        const auto [page, lookup, animals] = trial.moveTo(path[i]);
        print(csvRow({i + 1, page.x, page.y, nameOf(lookup.foundBy), lookup.ring.after.area(),
                      lookup.ring.entered(), lookup.ring.left(), animals}));
    }
}

Status followPath(const PagesArguments& arguments)
{
    return fauna::PathTrial::check(arguments.settings)
        .map_error([](const Error& error) {
            return Error{error.cause, join(std::array{verbatim("--"), error.place}, {})};
        })
        .and_then([&] { return readPath(arguments.path, arguments.settings.sizeM); })
        .map([&](const std::vector<Point>& path) { printSteps(arguments.settings, path); });
}

} // namespace

Subcommand pagesCommand()
{
    const auto arguments = std::make_shared<PagesArguments>();
    fauna::PathTrial::Settings& settings = arguments->settings;
    return {"pages",
            "Walk a path through the fauna's quadtree, and print the paging at each step as CSV",
            "--size 10000 --leaf 10 --radius 3 --animals 100000 --path walk.csv",
            {{"--size", "M", "The side of the square map, in metres", &settings.sizeM, true},
             {"--leaf", "M", "The side of a leaf page, in metres", &settings.leafM, true},
             {"--radius", "N", "How many pages the active ring reaches", &settings.radius, true},
             {"--animals", "N", "How many to spread at random (default 0)", &settings.animals},
             {"--seed", "N", "For the animals' places (default 1)", &settings.seed},
             {"--path", "FILE.csv", "The player's places: columns x and y, in metres",
              &arguments->path, true}},
            [arguments] { return followPath(*arguments); }};
}

} // namespace roam::cli
