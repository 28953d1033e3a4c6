#include "core/engine/destination.h"

#include "core/base/split.h"
#include "core/base/text.h"
#include "core/engine/breakpoints/condition.h"
#include "core/engine/calendars.h"
#include "core/engine/modules.h"

namespace roam {
namespace {

constexpr std::size_t longestDestination = 200;

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

std::vector<std::string_view> tokensOf(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> tokens = splitAt(text, separators);
    std::erase(tokens, "");
    return tokens;
}

Result<Destination> atTick(double ticks)
{
    if (ticks < 0 || ticks > longestRun) {
        return fail(ticks < 0 ? msg("that is before the start of the run")
                              : msg("that is beyond the longest run"));
    }
    return static_cast<Tick>(std::llround(ticks));
}

std::vector<DatePart> datePartsOf(const Scene& scene)
{
    std::vector<DatePart> parts;
    for (const Calendar* calendar : calendarsOf(scene)) {
        std::ranges::copy(calendar->dateParts, std::back_inserter(parts));
    }
    parts.push_back({.name = msg("tick"), .first = 0});
    return parts;
}

/// Reads pairs of a word and a number. The word may be cut short, as in "Y1 M3 D3".
Result<Destination> parseDate(std::string text, const Scene& scene, const Spelling& spelling)
{
    for (std::size_t i = text.size(); i-- > 1;) {
        if (isDigit(text[i]) && !isDigit(text[i - 1]) && text[i - 1] != '-' && text[i - 1] != '.') {
            text.insert(i, " ");
        }
    }
    const std::vector<std::string_view> tokens = tokensOf(text, " \t,");
    std::vector<DatePart> unused = datePartsOf(scene);
    double ticks = 0;
    for (std::size_t i = 0; i < tokens.size(); i += 2) {
        const auto part = std::ranges::find_if(unused, [&](const DatePart& each) {
            return each.name.english().starts_with(tokens[i]) ||
                   spelling(each.name).starts_with(tokens[i]);
        });
        if (part == unused.end() || i + 1 == tokens.size()) {
            return fail(msg("this is no place or time. Try %1", destinationExamples(scene)));
        }
        const Result<double> number = parseNumber(tokens[i + 1]);
        if (!number || *number != std::floor(*number) || *number < part->first) {
            return fail(msg("\"%1\" takes a whole number from %2", part->name, part->first));
        }
        if (*number > part->last) {
            return fail(msg("\"%1\" goes up to %2", part->name, part->last));
        }
        const auto grain = static_cast<double>(part->grain);
        ticks += std::ceil((*number - part->first) * part->ticks / grain) * grain;
        unused.erase(part);
    }
    return atTick(ticks);
}

/// Reads what elapsedText() writes. The days may be left out, and then the hours.
Result<Destination> parseElapsed(std::string_view text)
{
    const std::size_t days = text.find_first_of("dj"); // The French clock writes "j".
    const std::vector<std::string_view> parts = splitAt(text.substr(days + 1), ":");
    Result<double> seconds = 0.0;
    for (const std::string_view part : parts) {
        seconds = seconds.and_then([&](double sum) {
            return parseNumber(part).map([&](double number) { return 60 * sum + number; });
        });
    }
    if (parts.size() > 3 || (days != std::string_view::npos && parts.size() != 3)) {
        return fail(msg("a time is M:SS, H:MM:SS or D d H:MM:SS"));
    }
    return (days == std::string_view::npos ? Result<double>(0.0)
                                           : parseNumber(text.substr(0, days)))
        .and_then([&](double count) {
            return seconds.and_then(
                [&](double rest) { return atTick((86'400 * count + rest) * ticksPerSecond); });
        });
}

Result<Destination> parseUtcMoment(std::string_view text, const Scene& scene)
{
    return parseUtc(text).and_then([&](UtcSeconds time) {
        return atTick(static_cast<double>(time - scene.startUtc) * ticksPerSecond);
    });
}

Result<Destination> parseTile(std::span<const std::string_view> numbers, const World& world)
{
    return parseNumber(numbers[0]).and_then([&](double x) {
        return parseNumber(numbers[1]).and_then([&](double y) -> Result<Destination> {
            if (x < 0 || y < 0 || x >= world.width || y >= world.height) {
                return fail(
                    msg("that is off the map, which is %1 × %2 tiles", world.width, world.height));
            }
            const Tile tile = Tile::containing({x, y});
            return tile.x == x && tile.y == y ? tile.centre() : Point{x, y};
        });
    });
}

} // namespace

Result<Destination> parseDestination(std::string_view text, const Scene& scene,
                                     const Spelling& spelling)
{
    text = trimmed(text);
    if (text.empty() || text.size() > longestDestination) {
        return fail(msg("this is no place or time. Try %1", destinationExamples(scene)));
    }
    const std::string lower = lowered(text);
    if (const Result<LatLon> place = parseLatLon(text); place && scene.isChart()) {
        return scene.frame.toMap(*place);
    }
    if (!isDigit(text.front()) && text.front() != '-' && text.front() != '(') {
        const Result<EntityId> entity = parseEntity(text, scene);
        return entity || text.find(':') != std::string_view::npos
                   ? entity.map([](EntityId id) { return Destination(id); })
                   : parseDate(lower, scene, spelling);
    }
    if (text.size() > 4 && text[4] == '-') {
        return parseUtcMoment(text.substr(0, lower.rfind(" utc")), scene);
    }
    if (text.find(':') != std::string_view::npos) {
        return parseElapsed(lower);
    }
    const std::vector<std::string_view> numbers = tokensOf(text, " \t,;()");
    if (const Result<Tick> duration = parseDuration(text, scene); duration || numbers.size() == 1) {
        return duration.map([](Tick tick) { return Destination(tick); });
    }
    if (scene.isChart()) {
        return parseLatLon(join({numbers.begin(), numbers.end()}, ",")).map([&](LatLon place) {
            return Destination(scene.frame.toMap(place));
        });
    }
    return numbers.size() == 2 ? parseTile(numbers, scene.world)
                               : fail(msg("a tile is two numbers, such as 12, 7"));
}

Message destinationExamples(const Scene& scene)
{
    std::vector examples{verbatim(scene.isChart() ? "48.34, -4.57" : "12, 7")};
    for (const DatePart& part : datePartsOf(scene)) {
        examples.push_back(msg("%1 %2", part.name, part.first > 0 ? 2 : 500));
    }
    if (countsInSeconds(scene)) {
        examples.push_back(verbatim("90s"));
    }
    if (realUnitsOf(scene).utc) {
        examples.push_back(verbatim(utcText(scene.startUtc).substr(0, 10) + " 18:00"));
    }
    return join(examples, verbatim("  ·  "));
}

} // namespace roam
