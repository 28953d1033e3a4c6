#include "core/modules/sail/formats/polar/table.h"

#include "core/base/text.h"
#include "core/modules/sail/formats/polar/repair.h"

namespace roam::polar_text {
namespace {

using sail::Polar;

bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts)
{
    return std::ranges::any_of(
        parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

/// A row such as "BeatAngle" or "Run VMG", with a figure of each wind's best course.
struct TargetRow {
    enum class Figure { Angle, Vmg, Speed };

    const Row* row = nullptr;
    Figure figure = Figure::Angle;
    std::optional<bool> isUpwind;

    static std::optional<TargetRow> from(const Row& row)
    {
        const std::string label = row.label();
        if (row.cells[0].number || containsAny(label, {"tws"})) {
            return std::nullopt;
        }
        TargetRow target{&row};
        if (containsAny(label, {"beat", "up", "tack"})) {
            target.isUpwind = true;
        } else if (containsAny(label, {"run", "gybe", "jibe", "down", "dn"})) {
            target.isUpwind = false;
        }
        if (containsAny(label, {"twa", "angle"}) && !containsAny(label, {"heel", "app"})) {
            target.figure = Figure::Angle;
        } else if (containsAny(label, {"vmg", "wmg"})) {
            target.figure = Figure::Vmg;
        } else if (containsAny(label, {"bsp", "btv", "boatspeed", "target"}) ||
                   (target.isUpwind && containsAny(label, {"speed"}))) {
            target.figure = Figure::Speed;
        } else {
            return std::nullopt;
        }
        return target;
    }

    std::optional<double> at(std::size_t column) const
    {
        return column + 1 < row->cells.size() ? row->cells[column + 1].number : std::nullopt;
    }
};

/// The row of angles that goes with a row of speeds: the nearest that is on the same side.
const TargetRow* anglesFor(const TargetRow& speeds, std::span<const TargetRow> targets)
{
    const TargetRow* nearest = nullptr;
    const auto distance = [&](const TargetRow& other) {
        return std::abs(other.row->line - speeds.row->line);
    };
    for (const TargetRow& angles : targets) {
        const bool isUpwind = angles.isUpwind.value_or(angles.at(0) < 90);
        if (angles.figure == TargetRow::Figure::Angle &&
            isUpwind == speeds.isUpwind.value_or(isUpwind) &&
            (nearest == nullptr || distance(angles) < distance(*nearest))) {
            nearest = &angles;
        }
    }
    return nearest;
}

void addTargets(std::span<const TargetRow> targets, Units units, Columns& columns, const Warn& warn)
{
    for (const TargetRow& speeds : targets) {
        if (speeds.figure == TargetRow::Figure::Angle) {
            continue;
        }
        const TargetRow* angles = anglesFor(speeds, targets);
        if (angles == nullptr) {
            warn(msg("the row \"%1\" is left out, as no row gives its angles",
                     speeds.row->cells[0].text));
            continue;
        }
        for (std::size_t i = 0; i < columns.size(); ++i) {
            if (angles->at(i) && speeds.at(i)) {
                const double figureKn = std::abs(*speeds.at(i)) * units.boat;
                addBestAngle(columns[i], *angles->at(i),
                             speeds.figure == TargetRow::Figure::Vmg
                                 ? speedForVmg(figureKn, *angles->at(i))
                                 : figureKn);
            }
        }
    }
}

/// Speeds by angle and then wind, with gaps.
struct Table {
    std::vector<Cell> winds;
    std::vector<Cell> angles;
    std::vector<std::vector<std::optional<double>>> speedsKn;

    /// Whether the header holds angles instead of winds, which shows in its larger numbers. A
    /// corner cell such as "TWS\TWA" is also found on tables that are not transposed, so it decides
    /// only when the figures agree.
    bool isSideways(std::string_view corner) const
    {
        const double across = *std::ranges::max(winds, {}, &Cell::number).number;
        const double down = *std::ranges::max(angles, {}, &Cell::number).number;
        const bool saysSo = corner.find("tws") < corner.find("twa") && containsAny(corner, {"twa"});
        return across > down && (saysSo || (across >= 90 && down < 90));
    }

    Table transposed() const
    {
        Table turned{angles, winds};
        turned.speedsKn.resize(winds.size());
        for (const auto& row : speedsKn) {
            for (std::size_t i = 0; i < row.size(); ++i) {
                turned.speedsKn[i].push_back(row[i]);
            }
        }
        return turned;
    }

    /// ORC's tables give each wind's best angles a row, with 0 for all the other winds.
    void dropFillerZeros()
    {
        const auto isLone = [](const auto& row) {
            return std::ranges::count(row, 0.0) + 1 == std::ssize(row);
        };
        if (winds.size() < 3 || std::ranges::count_if(speedsKn, isLone) < std::ssize(winds)) {
            return;
        }
        for (auto& row : speedsKn) {
            if (isLone(row)) {
                std::ranges::replace(row, std::optional(0.0), std::optional<double>());
            }
        }
    }

    /// Interpolated between the nearest lighter and stronger winds whose cells `counts` accepts.
    std::optional<double> fromNeighbours(std::size_t row, std::size_t column, auto counts) const
    {
        std::optional<std::size_t> lighter;
        std::optional<std::size_t> stronger;
        const auto gapTo = [&](std::size_t other) {
            return std::abs(*winds[other].number - *winds[column].number);
        };
        for (std::size_t i = 0; i < winds.size(); ++i) {
            auto& side = winds[i].number < winds[column].number ? lighter : stronger;
            if (gapTo(i) > 0 && counts(speedsKn[row][i]) && (!side || gapTo(i) < gapTo(*side))) {
                side = i;
            }
        }
        if (!lighter || !stronger) {
            return std::nullopt;
        }
        return std::lerp(*speedsKn[row][*lighter], *speedsKn[row][*stronger],
                         gapTo(*lighter) / (gapTo(*lighter) + gapTo(*stronger)));
    }

    /// Fills the gaps that have a speed on each side in their row. The others are left to their
    /// columns.
    Columns columns(Units units, const Warn& warn) const
    {
        Columns result;
        CellTally zeros;
        for (std::size_t column = 0; column < winds.size(); ++column) {
            Polar::Column& filled = result.emplace_back();
            filled.twsKn = winds[column].knots(units.wind);
            for (std::size_t row = 0; row < angles.size(); ++row) {
                std::optional<double> speed = speedsKn[row][column];
                if (speed == 0) {
                    if (const auto between =
                            fromNeighbours(row, column, [](auto other) { return other > 0; })) {
                        speed = between;
                        zeros.add(filled.twsKn, *angles[row].number);
                    }
                } else if (!speed) {
                    speed = fromNeighbours(row, column, [](auto other) { return other >= 0; });
                }
                if (speed) {
                    filled.entries.push_back({*angles[row].number, *speed});
                }
            }
        }
        zeros.report(msg("a zero between the speeds of two winds is read as a gap"), warn);
        return result;
    }
};

Status addRow(const Row& row, Units units, Table& table)
{
    const std::size_t width = table.winds.size() + 1;
    if (row.length() > width || row.cells.size() < width) {
        const Message speedCount = plural("%n speed(s)", std::ssize(row.cells) - 1);
        const Message windCount = plural("%n wind(s)", std::ssize(table.winds));
        return fail(msg("%1 for the header's %2", speedCount, windCount), row.place());
    }
    table.angles.push_back(row.cells[0]);
    auto& speeds = table.speedsKn.emplace_back();
    for (const Cell& cell : std::span(row.cells).subspan(1, width - 1)) {
        speeds.push_back(cell.number ? std::optional(cell.knots(units.boat)) : std::nullopt);
    }
    return row.checkNumbers(1, true);
}

/// A row that starts with text and has a figure for each wind is a target, another quantity such as
/// heel, or a mistyped angle. With fewer figures it is a note.
Status addLabelledRow(const Row& row, std::size_t winds, std::vector<TargetRow>& targets,
                      const Warn& warn)
{
    const std::string& label = row.cells[0].text;
    const std::optional<TargetRow> target = TargetRow::from(row);
    if (target && row.length() == winds + 1) {
        targets.push_back(*target);
        return row.checkNumbers(1, true);
    }
    if (row.countNumbers() < winds && !target) {
        return {};
    }
    if (label.empty() || label.find_first_of("0123456789") != std::string::npos) {
        return fail(msg("\"%1\" is not a wind angle", label), row.place(0));
    }
    warn(msg("the row \"%1\" is left out", label));
    return {};
}

bool isRising(std::span<const Cell> cells)
{
    return std::ranges::adjacent_find(cells, std::greater_equal(), &Cell::number) == cells.end();
}

/// With spaces as separators, an empty corner leaves no cell, so the header is one cell shorter
/// than its rows.
bool lacksCorner(std::span<const Row> rows)
{
    const Row& header = rows[0];
    return header.isAllNumbers() && rows.size() > 1 &&
           isRising(std::span(header.cells).first(header.length())) &&
           std::ranges::all_of(rows.subspan(1), [&](const Row& row) {
               return !row.isAllNumbers() || row.length() == header.length() + 1;
           });
}

bool hasZeroCorner(const Row& row)
{
    return row.cells[0].number == 0 &&
           isRising(std::span(row.cells).first(row.length()).subspan(1));
}

} // namespace

std::optional<std::size_t> findHeader(std::span<const Row> rows)
{
    const auto namesWind = [](const Row& row) {
        return !row.cells[0].number && containsAny(row.label(), {"tws", "twa"});
    };
    const auto named = std::ranges::find_if(rows, namesWind);
    const auto body = std::find_if(named == rows.end() ? rows.begin() : named, rows.end(),
                                   std::mem_fn(&Row::isAllNumbers));
    const std::span above(rows.begin(), body);
    const auto lastAbove = [&](auto fits) -> std::optional<std::size_t> {
        const auto found = std::find_if(above.rbegin(), above.rend(), fits);
        return found == above.rend() ? std::nullopt
                                     : std::optional<std::size_t>(above.rend() - found - 1);
    };
    const auto fitsBody = [&](const Row& row) {
        return !row.cells[0].number && row.checkNumbers(1, false) &&
               (body == rows.end() ||
                (row.length() >= body->length() && row.length() <= body->cells.size()));
    };
    // "TWA" alone is a corner, or the label of a row of best angles under the real header.
    if (const auto header = lastAbove([&](const Row& row) {
            return namesWind(row) && !TargetRow::from(row) && fitsBody(row);
        })) {
        return header;
    }
    if (const auto header = std::ranges::find_if(
            above, [&](const Row& row) { return namesWind(row) && fitsBody(row); });
        header != above.end()) {
        return header - above.begin();
    }
    if (body != rows.end() && (hasZeroCorner(*body) || lacksCorner({body, rows.end()}))) {
        return above.size();
    }
    const auto isRisingHeader = [&](const Row& row) {
        return fitsBody(row) && isRising(std::span(row.cells).first(row.length()).subspan(1)) &&
               !TargetRow::from(row).value_or(TargetRow()).isUpwind &&
               !containsAny(row.label(), {"vmg", "wmg"});
    };
    const auto unnamed = lastAbove(isRisingHeader);
    return unnamed ? unnamed : lastAbove(namesWind);
}

Result<Columns> readTable(std::span<const Row> rows, Units units, const Warn& warn)
{
    const Row& header = rows[0];
    const std::size_t firstWind = lacksCorner(rows) ? 0 : 1;
    if (const Status status = header.checkNumbers(firstWind, false); !status) {
        return fail(status.error());
    }
    if (header.length() > Polar::maxWinds || rows.size() > Polar::maxAngles) {
        return fail(
            msg("a table has at most %1 columns and %2 rows", Polar::maxWinds, Polar::maxAngles));
    }
    const auto winds = std::span(header.cells).first(header.length()).subspan(firstWind);
    Table table{{winds.begin(), winds.end()}};
    std::vector<TargetRow> targets;
    for (const Row& row : rows.subspan(1)) {
        if (std::ranges::equal(row.cells, header.cells, {}, &Cell::text, &Cell::text)) {
            continue;
        }
        if (const Status status = row.cells[0].number
                                      ? addRow(row, units, table)
                                      : addLabelledRow(row, winds.size(), targets, warn);
            !status) {
            return fail(status.error());
        }
    }
    if (table.winds.empty() || table.angles.empty()) {
        return fail(msg("the table has wind speeds, but no rows of wind angles"));
    }
    if (targets.empty() && table.isSideways(header.label())) {
        table = table.transposed();
    }
    table.dropFillerZeros();
    Columns columns = table.columns(units, warn);
    addTargets(targets, units, columns, warn);
    return columns;
}

} // namespace roam::polar_text
