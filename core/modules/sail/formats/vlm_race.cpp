#include "core/modules/sail/formats/vlm_race.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/modules/sail/race/design.h"

#include <QRegularExpression>

#include <fmt/core.h>

#include <bit>
#include <map>

namespace roam::sail {
namespace {

constexpr std::int64_t maxVlmRaceBytes = 4 * mebibyte;
constexpr double vlmUnitsPerDegree = 1000;
constexpr int secondsPerVlmMinute = 60;
constexpr UtcSeconds lastVlmStart = 253'402'300'799; ///< The end of the year 9999.

/// The bits of a waypoint's `wpformat`.
namespace wpformat {
constexpr int oneBuoy = 1;
constexpr int iceSouth = 16;
constexpr int iceNorth = 32;
constexpr int clockwise = 256;
constexpr int anticlockwise = 512;
constexpr int crossOnce = 1024;
constexpr int known = oneBuoy | iceSouth | iceNorth | clockwise | anticlockwise | crossOnce;
} // namespace wpformat

/// Reads the fields of one object, whose numbers may be written as text, and keeps the first error.
class VlmFields {
public:
    explicit VlmFields(const Value& object) : m_object(object) {}

    const Status& status() const { return m_status; }

    void refuse(std::string_view key, Message cause)
    {
        if (m_status) {
            m_status = fail(std::move(cause), key);
        }
    }

    /// Null, blank text and an empty list all count as absent.
    bool has(std::string_view key) const
    {
        const Value& value = m_object[key];
        return value.as<std::string>() != nullptr ? !text(key).empty()
                                                  : !value.isNull() && value != Value::List();
    }

    /// Empty unless the field is text or a number.
    std::string text(std::string_view key) const
    {
        const Value& value = m_object[key];
        const bool isText = value.as<std::string>() != nullptr || value.number();
        return isText ? std::string(trimmed(value.text())) : std::string();
    }

    /// `min` if the field is refused.
    double number(std::string_view key, double min, double max)
    {
        const Value& value = m_object[key];
        const auto* digits = value.as<std::string>();
        const Result<double> read = value.number()      ? *value.number()
                                    : !has(key)         ? fail(msg("missing"))
                                    : digits != nullptr ? parseNumber(*digits)
                                                        : fail(msg("expected a number"));
        if (read && *read >= min && *read <= max) {
            return *read;
        }
        refuse(key, read
                        ? msg("%1 is outside %2 to %3", text(key), decimal(min, 0), decimal(max, 0))
                        : read.error().cause);
        return min;
    }

    template <std::integral Integer>
    Integer whole(std::string_view key, std::type_identity_t<Integer> min, Integer max)
    {
        const double read = number(key, static_cast<double>(min), static_cast<double>(max));
        if (read != std::floor(read)) {
            refuse(key, msg("\"%1\" is not a whole number from %2 to %3", text(key), min, max));
        }
        return static_cast<Integer>(read);
    }

    Place place(std::string_view latKey, std::string_view lonKey)
    {
        const auto degrees = [&](std::string_view key, double limitDeg) {
            const double limit = limitDeg * vlmUnitsPerDegree;
            return number(key, -limit, limit) / vlmUnitsPerDegree;
        };
        return {degrees(latKey, highestLatDeg), degrees(lonKey, 360)};
    }

private:
    const Value& m_object;
    Status m_status;
};

/// Sets the gate's kind and its ends. A buoy that is given twice is a single buoy, flag or no flag.
void readVlmBuoys(VlmFields& fields, int flags, Gate& gate)
{
    gate.from = fields.place("latitude1", "longitude1");
    const bool isIce = (flags & (wpformat::iceSouth | wpformat::iceNorth)) != 0;
    const bool hasOnePoint =
        !fields.has("latitude2") && !fields.has("longitude2") && fields.has("laisser_au");
    if (isIce || ((flags & wpformat::oneBuoy) == 0 && !hasOnePoint)) {
        gate.to = fields.place("latitude2", "longitude2");
    }
    if (isIce) {
        gate.kind = (flags & wpformat::iceSouth) != 0 ? Gate::Kind::IceSouth : Gate::Kind::IceNorth;
    } else if (!gate.to || gate.to == gate.from) {
        if (!fields.has("laisser_au")) {
            fields.refuse("laisser_au", msg("a gate of one buoy needs a bearing"));
        }
        gate.kind = Gate::Kind::OneBuoy;
        gate.to.reset();
        gate.leaveDeg = fields.number("laisser_au", -360, 360);
    }
}

Gate readVlmGate(VlmFields& fields, const Warn& warn)
{
    using namespace wpformat;
    const int flags =
        fields.has("wpformat") ? fields.whole("wpformat", 0, std::numeric_limits<int>::max()) : 0;
    for (const int choices : {oneBuoy | iceSouth | iceNorth, clockwise | anticlockwise}) {
        if (std::popcount(static_cast<unsigned>(flags & choices)) > 1) {
            fields.refuse("wpformat", msg("%1 has flags that contradict each other", flags));
        }
    }
    if ((flags & ~known) != 0) {
        warn(msg("wpformat has unknown flags (%1), which are ignored", flags & ~known));
    }
    Gate gate{.name = fields.text("libelle"),
              .sense = (flags & clockwise) != 0       ? Gate::Sense::Clockwise
                       : (flags & anticlockwise) != 0 ? Gate::Sense::Anticlockwise
                                                      : Gate::Sense::Either,
              .crossOnce = (flags & crossOnce) != 0};
    readVlmBuoys(fields, flags, gate);
    if (gate.isIce() && gate.to->first != gate.from.first) {
        warn(msg("the ice gate's ends differ in latitude, so it follows the first one's parallel"));
    }
    return gate;
}

struct VlmWaypoint {
    const Value* object = nullptr;
    std::string field; ///< Where it is in the file.
    double order = 0;  ///< Counts only if it has no `wporder`.
};

/// The server writes an object whose keys are the waypoints' numbers, or else a list.
std::vector<VlmWaypoint> vlmWaypointsIn(const Value& all)
{
    std::vector<VlmWaypoint> waypoints;
    const auto next = [&] { return static_cast<double>(waypoints.size() + 1); };
    if (const auto* members = all.as<Value::Record>()) {
        for (const auto& [key, value] : *members) {
            waypoints.push_back(
                {&value, "races_waypoints." + key, parseNumber(key).value_or(next())});
        }
    } else if (const auto* items = all.as<Value::List>()) {
        for (const Value& item : *items) {
            waypoints.push_back(
                {&item, fmt::format("races_waypoints[{}]", waypoints.size()), next()});
        }
    }
    std::erase_if(waypoints, [](const VlmWaypoint& each) { return each.object->isNull(); });
    return waypoints;
}

Result<std::vector<Gate>> readVlmGates(const Value& all, const Warn& warn)
{
    const auto* members = all.as<Value::Record>();
    const auto* items = all.as<Value::List>();
    if (members == nullptr && items == nullptr && !all.isNull()) {
        return fail(msg("expected an object or a list"), "races_waypoints");
    }
    const std::size_t count = members != nullptr ? members->size()
                              : items != nullptr ? items->size()
                                                 : 0;
    if (count > RaceDesign::longestList) {
        return fail(msg("%1 are over the limit of %2", count, RaceDesign::longestList),
                    "races_waypoints");
    }
    std::map<double, Gate> byOrder;
    for (const VlmWaypoint& waypoint : vlmWaypointsIn(all)) {
        if (waypoint.object->as<Value::Record>() == nullptr) {
            return fail(msg("expected an object"), waypoint.field);
        }
        VlmFields fields(*waypoint.object);
        const double order = fields.has("wporder")
                                 ? fields.whole("wporder", 0, std::numeric_limits<int>::max())
                                 : waypoint.order;
        Gate gate = readVlmGate(fields, [&](const Message& warning) {
            warn(Error{warning, verbatim(waypoint.field)}.text());
        });
        if (!byOrder.emplace(order, std::move(gate)).second) {
            fields.refuse("wporder", msg("two waypoints have the number %1", order));
        }
        if (!fields.status()) {
            return fail(fields.status().error().under(waypoint.field));
        }
    }
    std::vector<Gate> gates;
    gates.reserve(byOrder.size());
    for (auto& [order, gate] : byOrder) {
        gates.push_back(std::move(gate));
    }
    return gates;
}

void readVlmTimes(VlmFields& fields, UtcSeconds& start, Rules& rules, const Warn& warn)
{
    if (fields.has("deptime")) {
        start = fields.whole("deptime", 0, lastVlmStart);
    } else {
        warn(msg("the file has no deptime, so the race starts at %1", utcText(start)));
    }
    if (fields.has("vacfreq")) {
        rules.updateS = secondsPerVlmMinute *
                        fields.whole("vacfreq", 1, Rules::longestUpdateS / secondsPerVlmMinute);
    } else {
        warn(msg("the file has no vacfreq, so boats move every %1 s", rules.updateS));
    }
    if (fields.has("coastpenalty")) {
        rules.penaltyS = fields.whole("coastpenalty", 0, Rules::longestWaitS);
    } else {
        warn(msg("the file has no coastpenalty, so a grounding costs %1 s", rules.penaltyS));
    }
}

void warnOfWhatVlmOmits(const VlmFields& fields, const RaceDesign& design, const Warn& warn)
{
    const std::string standIn = stemOf(design.polar.file);
    warn(fields.has("boattype")
             ? msg(R"(the polar "%1" is not in the file, so the built-in "%2" stands in for it)",
                   fields.text("boattype"), standIn)
             : msg(R"(the file names no polar, so the built-in "%1" is used)", standIn));
    warn(msg("the file has no forecast, so a steady wind of %1 kn from %2° stands in for one",
             design.weather.speedKn, design.weather.fromDeg));
    if (design.gates.empty()) {
        warn(msg("the file has no waypoints, so the race has no finish"));
    }
    if (fields.has("races_instructions")) {
        warn(msg("the race's instructions are not read: draw any exclusion zones that they give"));
    }
}

Status loadVlmRace(const Value& race, Scene& scene, const Warn& warn)
{
    VlmFields fields(race);
    scene.frame.kind = MapKind::Chart;
    scene.name = fields.text("racename");
    RaceDesign design = RaceDesign::emptyFor(MapKind::Chart);
    design.start = fields.place("startlat", "startlong");
    design.boats.emplace_back();
    readVlmTimes(fields, scene.startUtc, design.rules, warn);
    return fields.status()
        .and_then([&] { return readVlmGates(race["races_waypoints"], warn); })
        .and_then([&](std::vector<Gate>&& gates) {
            design.gates = std::move(gates);
            warnOfWhatVlmOmits(fields, design, warn);
            return addModule(scene, RaceDesign::module, toValue(design));
        });
}

Result<Scenario> openVlmRace(const OpenRequest& file)
{
    return readUtf8File(file.path, maxVlmRaceBytes).and_then([&](const std::string& text) {
        return readVlmRace(text, Scene(file.registry), file.warn)
            .map_error([&](const Error& error) { return error.inFile(file.path); });
    });
}

} // namespace

Result<Scenario> readVlmRace(std::string_view text, Scene blank, const Warn& warn)
{
    std::vector<Message> warnings;
    const Warn keep = [&](const Message& warning) { warnings.push_back(warning); };
    return parseJson(text)
        .and_then([&](const Value& race) { return loadVlmRace(race, blank, keep); })
        .map([&] {
            std::ranges::for_each(warnings, warn);
            return Scenario{std::move(blank)};
        });
}

const FileFormat& vlmRaceFormat()
{
    // It claims no suffix, because an output that is named .json is a Tiled map.
    static const FileFormat format{
        .description = msg("a VLM race"),
        .hasSignature =
            [](const FileHead& head) {
                static const QRegularExpression key(R"-("(idraces|races_waypoints)"\s*:)-");
                return head.ownFormat.empty() && QString::fromStdString(head.json).contains(key);
            },
        .open = openVlmRace};
    return format;
}

} // namespace roam::sail
