#include "core/formats/grib.h"

#include "core/formats/grib_bytes.h"

#include <QScopeGuard>

#include <eccodes.h>
#include <fmt/core.h>

#include <map>
#include <mutex>

namespace roam {
namespace {

using sail::WindGrid;

constexpr std::int64_t mostNodes = 100'000'000;

/// One field of a file. A key that it lacks reads as -1, or as empty.
class Message {
public:
    explicit Message(codes_handle* handle) : m_handle(handle, codes_handle_delete) {}

    long whole(const char* key) const
    {
        long value = 0;
        return codes_get_long(m_handle.get(), key, &value) == CODES_SUCCESS ? value : -1;
    }

    double real(const char* key) const
    {
        double value = 0;
        return codes_get_double(m_handle.get(), key, &value) == CODES_SUCCESS ? value : -1;
    }

    std::string text(const char* key) const
    {
        std::array<char, 128> value{};
        std::size_t length = value.size();
        codes_get_string(m_handle.get(), key, value.data(), &length);
        return value.data();
    }

    /// In the file's order, with not-a-number for masked points.
    Result<std::vector<double>> values(std::size_t expected) const
    {
        constexpr double masked = 1e30;
        codes_set_double(m_handle.get(), "missingValue", masked);
        std::size_t count = 0;
        if (codes_get_size(m_handle.get(), "values", &count) != CODES_SUCCESS ||
            count != expected) {
            return fail("damaged: its values do not fill its grid");
        }
        if (whole("ccsdsBlockSize") == 0 || whole("ccsdsRsi") == 0) {
            return fail("damaged: it is packed in blocks of no size"); // The unpacker would crash.
        }
        std::vector<double> result(count);
        if (const int error =
                codes_get_double_array(m_handle.get(), "values", result.data(), &count)) {
            return fail(
                fmt::format("its values cannot be unpacked: {}", codes_get_error_message(error)));
        }
        constexpr double strongestMs = 200; // Some files mask with 9999 and no bitmap.
        std::ranges::replace_if(
            result, [](double value) { return !(std::abs(value) <= strongestMs); },
            std::numeric_limits<double>::quiet_NaN());
        return result;
    }

private:
    std::unique_ptr<codes_handle, decltype(&codes_handle_delete)> m_handle;
};

enum class Component { East, North };

/// By the standard's numbers: short names depend on which centre made the file.
std::optional<Component> componentOf(const Message& message)
{
    long number = -1;
    if (message.whole("edition") == 1) {
        const bool isEcmwfTable = message.whole("table2Version") == 128;
        number = message.whole("indicatorOfParameter") - (isEcmwfTable ? 165 : 33);
    } else if (message.whole("discipline") == 0 && message.whole("parameterCategory") == 2) {
        number = message.whole("parameterNumber") - 2;
    }
    return number == 0 || number == 1 ? std::optional(static_cast<Component>(number))
                                      : std::nullopt;
}

/// 2 at 10 m, 1 at the surface, where some providers file it, and 0 aloft.
int fitnessOfLevel(const Message& message)
{
    const std::string level = message.text("typeOfLevel");
    if (level == "heightAboveGround" || level == "heightAboveSea") {
        const long height = message.whole("level");
        return (height == 10 ? 2 : 0) + (height == 0 ? 1 : 0);
    }
    return level == "surface" || level == "meanSea" ? 1 : 0;
}

Result<UtcSeconds> timeOf(const Message& message)
{
    const long date = message.whole("validityDate");
    const long clock = message.whole("validityTime");
    return parseUtc(fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}", date / 10'000, date / 100 % 100,
                                date % 100, clock / 100, clock % 100));
}

/// A grid, and the order in which a message lists its nodes.
struct GridShape {
    WindGrid grid;
    bool southward = false;
    bool westward = false;
    bool byColumns = false;
    bool zigzag = false;

    std::size_t nodeCount() const { return static_cast<std::size_t>(grid.rows) * grid.columns; }

    std::size_t nodeOf(std::size_t value) const
    {
        const std::size_t length = byColumns ? grid.rows : grid.columns;
        const std::size_t line = value / length;
        const std::size_t step =
            zigzag && line % 2 == 1 ? length - 1 - value % length : value % length;
        const std::size_t row = byColumns ? step : line;
        const std::size_t column = byColumns ? line : step;
        return (southward ? grid.rows - 1 - row : row) * grid.columns +
               (westward ? grid.columns - 1 - column : column);
    }
};

Result<GridShape> shapeOf(const Message& message)
{
    if (const std::string type = message.text("gridType"); type != "regular_ll") {
        return fail(fmt::format("the wind is on a grid of type \"{}\", and only grids that are "
                                "regular in latitude and longitude are read",
                                type));
    }
    const long columns = message.whole("Ni");
    const long rows = message.whole("Nj");
    if (columns < 2 || rows < 2 || columns > mostNodes / rows) {
        return fail(fmt::format("a grid of {} by {} nodes is outside 2 by 2 to {} in all", columns,
                                rows, mostNodes));
    }
    // The spacing comes from the corners, since real files state it wrongly.
    const LatLon first{message.real("latitudeOfFirstGridPointInDegrees"),
                       message.real("longitudeOfFirstGridPointInDegrees")};
    const LatLon last{message.real("latitudeOfLastGridPointInDegrees"),
                      message.real("longitudeOfLastGridPointInDegrees")};
    if (first.lat == last.lat || std::max(std::abs(first.lat), std::abs(last.lat)) > 90.001) {
        return fail(
            fmt::format("damaged: its grid runs from latitude {} to {}", first.lat, last.lat));
    }
    const bool westward = message.whole("iScansNegatively") == 1;
    const double widthDeg = 360 - wrap360(westward ? last.lon - first.lon : first.lon - last.lon);
    return GridShape{
        {.southWest = {std::min(first.lat, last.lat), wrap180(westward ? last.lon : first.lon)},
         .latStepDeg = std::abs(last.lat - first.lat) / static_cast<double>(rows - 1),
         .lonStepDeg = widthDeg / static_cast<double>(columns - 1),
         .rows = static_cast<int>(rows),
         .columns = static_cast<int>(columns)},
        first.lat > last.lat,
        westward,
        message.whole("jPointsAreConsecutive") == 1,
        message.whole("alternativeRowScanning") == 1};
}

bool haveSameNodes(const WindGrid& a, const WindGrid& b)
{
    return a.rows == b.rows && a.columns == b.columns && a.area() == b.area();
}

/// Pairs the two components of each time, in whatever order they come.
class Collector {
public:
    Status take(const Message& message)
    {
        const std::optional<Component> component = componentOf(message);
        const int fitness = component ? fitnessOfLevel(message) : 0;
        if (fitness == 0) {
            return {};
        }
        return timeOf(message).and_then([&](UtcSeconds time) {
            return shapeOf(message).and_then([&](GridShape layout) {
                layout.grid.time = time;
                return fill(message, layout, *component, fitness);
            });
        });
    }

    Result<sail::Forecast> finish() &&
    {
        sail::Forecast forecast;
        for (auto& [time, slot] : m_slots) {
            if (!slot.has[0] || !slot.has[1]) {
                return fail(
                    fmt::format("the wind of {} lacks its {} component: the file may be cut off",
                                utcText(time), slot.has[0] ? "V" : "U"));
            }
            forecast.grids.push_back(std::move(slot.grid));
        }
        if (forecast.grids.empty()) {
            return fail("the file holds no wind: it has no U and V at 10 m or at the surface");
        }
        return forecast;
    }

private:
    struct Slot {
        WindGrid grid;
        int fitness = 0;
        std::array<bool, 2> has{};
    };

    Status fill(const Message& message, const GridShape& layout, Component component, int fitness)
    {
        Slot& slot = m_slots[layout.grid.time];
        if (fitness > slot.fitness) {
            m_nodes += static_cast<std::int64_t>(layout.nodeCount());
            if (m_nodes > mostNodes) {
                return fail(
                    fmt::format("the wind is over the limit of {} nodes in all", mostNodes));
            }
            slot = {layout.grid, fitness};
            slot.grid.nodes.resize(layout.nodeCount());
        }
        // Of several winds for one time, the first counts.
        bool& has = slot.has[static_cast<std::size_t>(component)];
        if (has || fitness < slot.fitness || !haveSameNodes(slot.grid, layout.grid)) {
            return {};
        }
        has = true;
        const auto member =
            component == Component::East ? &WindGrid::Node::eastMs : &WindGrid::Node::northMs;
        return message.values(layout.nodeCount()).map([&](const std::vector<double>& values) {
            for (std::size_t i = 0; i < values.size(); ++i) {
                slot.grid.nodes[layout.nodeOf(i)].*member = static_cast<float>(values[i]);
            }
        });
    }

    std::map<UtcSeconds, Slot> m_slots;
    std::int64_t m_nodes = 0;
};

Result<sail::Forecast> readMessages(std::string bytes)
{
    // The splitting of messages that hold several fields is state of the whole library.
    static std::mutex oneFileAtATime;
    const std::scoped_lock lock(oneFileAtATime);
    codes_context* context = codes_context_get_default();
    codes_context_set_logging_proc(context, [](const codes_context*, int, const char*) {});
    codes_grib_multi_support_on(context);
    FILE* stream = fmemopen(bytes.data(), bytes.size(), "rb");
    const auto close = qScopeGuard([&] {
        codes_grib_multi_support_reset_file(context, stream);
        std::fclose(stream);
    });

    Collector collector;
    for (int number = 1;; ++number) {
        int error = CODES_SUCCESS;
        codes_handle* handle = codes_grib_handle_new_from_file(context, stream, &error);
        Status status;
        if (handle != nullptr) {
            status = collector.take(Message(handle));
        } else if (error == CODES_SUCCESS || error == CODES_END_OF_FILE) {
            return std::move(collector).finish();
        } else {
            status = fail(error == CODES_PREMATURE_END_OF_FILE
                              ? "the file is cut off"
                              : fmt::format("damaged: {}", codes_get_error_message(error)));
        }
        if (!status) {
            return fail(status.error().cause, fmt::format("field {}", number));
        }
    }
}

} // namespace

Result<sail::Forecast> readForecast(const std::string& path)
{
    return readGribBytes(path).and_then(readMessages).map_error([&](const Error& error) {
        return error.inFile(path);
    });
}

} // namespace roam
