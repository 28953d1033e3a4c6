/// \file
/// `caesar`: the tables of a Caesar 3 city.

#include "app/cli/city_file.h"
#include "app/cli/output.h"
#include "app/cli/subcommands.h"
#include "core/base/range.h"
#include "core/base/text.h"
#include "core/modules/city/caesar3/caesar_rules.h"
#include "core/modules/city/caesar3/formats/tables.h"

namespace roam::cli {
namespace {

struct CaesarArguments {
    CityFile city;
    std::string table;
    std::optional<std::int64_t> ticks;
};

Status printCaesarTable(const CaesarArguments& arguments)
{
    constexpr std::int64_t maxTicks = 1'000'000;
    const caesar3::Table& table =
        *std::ranges::find(caesar3::tables(), lowered(arguments.table), &caesar3::Table::name);
    if (arguments.ticks && !table.usualTicks) {
        return fail(msg("goes with the tables walks, services and positions"), "--ticks");
    }
    const std::int64_t ticks = arguments.ticks.value_or(table.usualTicks.value_or(0));
    return checkWithin(ticks, 0, maxTicks, "--ticks")
        .and_then([&] { return arguments.city.open(); })
        .and_then([&](const OpenedCity& opened) -> Status {
            if (&opened.scene.design<city::Design>().rules() != &caesar3::caesarRules()) {
                return fail(Error{msg("it is not a Caesar 3 city")}.inFile(arguments.city.file));
            }
            print(table.write(city::CityGraph::of(opened.scene), static_cast<int>(ticks)));
            return {};
        });
}

} // namespace

Subcommand caesarCommand()
{
    const auto arguments = std::make_shared<CaesarArguments>();
    std::vector<std::string> names;
    for (const caesar3::Table& table : caesar3::tables()) {
        names.emplace_back(table.name);
    }
    return {
        "caesar",
        "Print a table of a Caesar 3 city's houses, tiles or walks as CSV",
        "example:roman-town --table houses",
        {fileOption(arguments->city.file),
         {"--table", "NAME", "summary, counts, houses, tiles, cycles, walks, services or positions",
          &arguments->table, true, names},
         {"--ticks", "N",
          "How long the city runs for walks (2400), services (800) and positions (0)",
          &arguments->ticks},
         arguments->city.atOption()},
        [arguments] { return printCaesarTable(*arguments); }};
}

} // namespace roam::cli
