#include "app/cli/subcommands.h"

#include "core/base/range.h"
#include "core/base/split.h"
#include "core/base/text.h"
#include "core/document/output_guard.h"
#include "core/registry/built_in_registry.h"

namespace roam::cli {

Option fileOption(std::string& file)
{
    return {
        "FILE", "",
        "A document, a saved game, a Tiled map, a trace, layout text, a VLM race, or example:NAME",
        &file, true};
}

Option traceOption(std::optional<std::string>& trace)
{
    return {"--trace", "FILE", "Lay a game's trace over the map", &trace};
}

Option jsonOption(bool& json)
{
    return {"--json", "", "Print JSON, for scripts", &json};
}

Result<TileRect> parseArea(const std::string& text)
{
    const std::vector<std::string_view> parts = splitAt(text, ",");
    std::vector<int> numbers;
    for (const std::string_view part : parts) {
        if (const double number = parseNumber(part).value_or(-1);
            number >= 0 && number <= World::maxTilesAcross && number == std::floor(number)) {
            numbers.push_back(static_cast<int>(number));
        }
    }
    if (parts.size() != 4 || numbers.size() != 4) {
        return fail(msg("\"%1\" is not X,Y,WIDTH,HEIGHT in whole tiles", text), "--area");
    }
    return TileRect{numbers[0], numbers[1], numbers[2], numbers[3]};
}

std::string typeNamed(std::string_view text)
{
    std::string name = lowered(trimmed(text));
    std::ranges::replace_if(name, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
    return name;
}

Status checkThreads(std::int64_t threads)
{
    constexpr std::int64_t maxThreads = 1024;
    return checkWithin(threads, 1, maxThreads, "--threads");
}

Status checkOutputOption(const std::string& option, const std::optional<std::string>& out,
                         const FileFormat* format, const std::vector<std::string>& inputs)
{
    return (out ? checkOutput(builtInRegistry(), *out, format, inputs) : Status())
        .map_error(
            [&](const Error& error) { return error.file.empty() ? error.under(option) : error; });
}

} // namespace roam::cli
