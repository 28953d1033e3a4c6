#include "core/modules/sail/formats/polar/repair.h"

#include "core/base/portable_math.h"
#include "core/base/text.h"

#include <numeric>

namespace roam::polar_text {
namespace {

using Column = sail::Polar::Column;
using Entry = sail::Polar::Entry;

Message cellName(double twsKn, double twaDeg)
{
    return msg("%1 kn, %2°", decimal(twsKn, 2), decimal(twaDeg, 2));
}

/// The limit is generous because the sailing record is 65 kn, foilers reach four times the speed of
/// a light wind, and some polars have an engine.
double fastestPossibleKn(double twsKn)
{
    return std::min(70.0, 20 + 4 * std::max(twsKn, 0.0));
}

Status checkPossible(const Columns& columns)
{
    for (const Column& column : columns) {
        for (const Entry& entry : column.entries) {
            if (entry.speedKn > fastestPossibleKn(column.twsKn)) {
                return fail(msg("no boat makes %1 kn in this wind: check the units, the "
                                "decimal marks, and that the header says which figures "
                                "are angles (TWA) and which are speeds (BSP)",
                                decimal(entry.speedKn, 2)),
                            cellName(column.twsKn, entry.twaDeg));
            }
        }
    }
    return {};
}

bool isMoving(const Entry& entry)
{
    return entry.speedKn > 0;
}

/// Erases the items that are not `filled` and lie between two that are.
template <class Item>
void eraseGaps(std::vector<Item>& items, auto filled, auto noteGap)
{
    const auto first = std::ranges::find_if(items, filled);
    const auto last = std::find_if(items.rbegin(), items.rend(), filled).base();
    if (first != items.end()) {
        const auto isGap = [&](const Item& item) { return !filled(item) && (noteGap(item), true); };
        items.erase(std::remove_if(first, last, isGap), last);
    }
}

/// Two speeds for one angle that differ only by rounding become their mean, and a zero gives way to
/// a speed. Any others stay, for Polar::create() to refuse.
void mergeRepeatedAngles(Column& column)
{
    std::vector<Entry> merged;
    for (const Entry& entry : column.entries) {
        const bool isRepeated = !merged.empty() && merged.back().twaDeg == entry.twaDeg;
        const double known = isRepeated ? merged.back().speedKn : 0;
        if (isRepeated && known == 0) {
            merged.back() = entry;
        } else if (isRepeated && entry.speedKn - known <= std::max(0.1, 0.05 * known)) {
            merged.back().speedKn = std::midpoint(known, entry.speedKn);
        } else {
            merged.push_back(entry);
        }
    }
    column.entries = std::move(merged);
}

} // namespace

void CellTally::add(double twsKn, double twaDeg)
{
    if (m_count++ == 0) {
        m_first = cellName(twsKn, twaDeg);
    }
}

void CellTally::report(const Message& what, const Warn& warn) const
{
    if (m_count > 0) {
        warn(plural("%1: %n cell(s), the first at %2", m_count, what, m_first));
    }
}

double speedForVmg(double vmgKn, double twaDeg)
{
    return vmgKn / std::abs(portable::cos(portable::radians(twaDeg)));
}

void addBestAngle(Column& column, double twaDeg, double speedKn)
{
    if (speedKn <= 0) {
        return;
    }
    std::erase_if(column.entries, [&](const Entry& entry) { return entry.twaDeg == twaDeg; });
    column.entries.push_back({twaDeg, speedKn});
    (twaDeg < 90 ? column.hasBestUpwind : column.hasBestDownwind) = true;
}

Result<Columns> repair(Columns columns, const Warn& warn)
{
    if (const Status status = checkPossible(columns); !status) {
        return fail(status.error());
    }
    CellTally negatives;
    CellTally zeros;
    for (Column& column : columns) {
        for (Entry& entry : column.entries) {
            const double angle = std::abs(entry.twaDeg);
            entry.twaDeg = angle > 180 && angle <= 360 ? 360 - angle : angle;
            if (entry.speedKn < 0) {
                entry.speedKn = 0;
                negatives.add(column.twsKn, entry.twaDeg);
            }
        }
        std::ranges::sort(column.entries, {}, [](const Entry& entry) {
            return std::pair(entry.twaDeg, entry.speedKn);
        });
        mergeRepeatedAngles(column);
        eraseGaps(column.entries, isMoving,
                  [&](const Entry& entry) { zeros.add(column.twsKn, entry.twaDeg); });
    }
    std::erase_if(columns, [](const Column& column) { return column.entries.empty(); });
    std::ranges::stable_sort(columns, {}, &Column::twsKn);
    eraseGaps(
        columns, [](const Column& column) { return std::ranges::any_of(column.entries, isMoving); },
        [&](const Column& column) { zeros.add(column.twsKn, column.entries[0].twaDeg); });
    negatives.report(msg("a negative speed counts as 0"), warn);
    zeros.report(msg("a zero between two speeds is read as a gap"), warn);
    return columns;
}

} // namespace roam::polar_text
