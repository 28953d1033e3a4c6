#pragma once

#include "core/base/geo.h"

#include <cstdint>

namespace roam::sail {

/// A boat's speed by true wind speed (TWS) and true wind angle (TWA): bilinear, and alike on both
/// tacks.
class Polar {
public:
    static constexpr double fastestKn = 200;
    static constexpr std::size_t maxWinds = 500;
    static constexpr std::size_t maxAngles = 2000;

    struct Entry {
        double twaDeg = 0;
        double speedKn = 0;
    };

    /// What a file gives for one wind speed, in any order.
    struct Column {
        double twsKn = 0;
        std::vector<Entry> entries;
        /// The file states the best angle, so nothing between its entries may do better.
        bool hasBestUpwind = false;
        bool hasBestDownwind = false;
    };

    /// The polar at one wind speed, for the many look-ups of a search. It refers to its polar.
    class Curve {
    public:
        /// `offWindDeg` is from 0 to 180.
        double speedOffWindKn(double offWindDeg) const
        {
            const Row* row = m_polar->rowAt(offWindDeg);
            const auto index = static_cast<std::size_t>(row - m_polar->m_rows.data());
            const double near = speedOfRow(index);
            return near + (speedOfRow(index + 1) - near) * (offWindDeg - row->twaDeg) * row->perDeg;
        }

        double speedKn(double twaDeg) const { return speedOffWindKn(std::abs(wrap180(twaDeg))); }

        /// Speeds at wind angles one degree apart.
        using Fan = std::array<float, 92>;
        /// Quick to work out, and no less than the true speeds, apart from rounding. They are the
        /// true speeds where the file's angles are whole degrees. `firstTwaDeg` is from -180 to
        /// 181.
        Fan upperBoundsKn(double firstTwaDeg) const;

    private:
        friend Polar;

        double speedOfRow(std::size_t row) const
        {
            return m_lighter[row] + (m_stronger[row] - m_lighter[row]) * m_share;
        }

        const Polar* m_polar = nullptr;
        const double* m_lighter = nullptr;
        const double* m_stronger = nullptr;
        double m_share = 0;
        std::size_t m_lighterColumn = 0;
    };

    /// Where the columns give no value, speed falls linearly to 0 at 0 kn and at 0 degrees, and the
    /// last column holds in stronger winds. Outside a column's angles the boat makes no better VMG
    /// than at the nearest one. `warnings` tell what the reader had to repair.
    static Result<Polar> create(std::vector<Column> columns, std::vector<Message> warnings = {});

    Curve at(double twsKn) const;
    double speedKn(double twsKn, double twaDeg) const { return at(twsKn).speedKn(twaDeg); }

    /// The angle with the best VMG upwind or downwind. It is a whole degree or one of the file's
    /// angles.
    Entry bestUpwind(double twsKn) const { return bestTowards(twsKn, 1); }
    Entry bestDownwind(double twsKn) const { return bestTowards(twsKn, -1); }

    /// How much stronger a wind is than the last column, whose speeds then hold; otherwise 0.
    double pastTableKn(double twsKn) const { return std::max(0.0, twsKn - m_windsKn.back()); }
    /// The lightest wind above a calm that the table has.
    double firstWindKn() const
    {
        const auto first = std::ranges::upper_bound(m_windsKn, 0.0);
        return first != m_windsKn.end() ? *first : 0;
    }
    const std::vector<Message>& warnings() const { return m_warnings; }

    /// True of a table that has not been filled in: the boat never moves.
    bool isBlank() const;

    /// A hash of the figures alone, which does not depend on the file that they came from.
    std::uint64_t digest() const;

private:
    struct Row {
        double twaDeg = 0;
        double perDeg = 0; ///< One over the gap to the next row.
    };

    /// The row at the start of the interval that contains the angle.
    const Row* rowAt(double offWindDeg) const
    {
        const Row* row = &m_rows[m_rowAtDegree[static_cast<int>(offWindDeg)]];
        while (offWindDeg > row[1].twaDeg) {
            ++row;
        }
        return row;
    }

    /// Upper bounds at each whole degree from -180 on, far enough for any Fan. The straight line
    /// between two of them is an upper bound too.
    using DegreeBounds = std::array<float, 362 + std::tuple_size_v<Curve::Fan>>;

    DegreeBounds degreeBoundsOf(const Curve& curve) const;
    void setRows(const std::vector<double>& anglesDeg);
    Entry bestTowards(double twsKn, double sign) const;

    std::vector<double> m_windsKn;
    std::vector<Row> m_rows;
    std::vector<double> m_speedsKn;       ///< Column by column.
    std::vector<DegreeBounds> m_boundsKn; ///< For each column.
    std::array<std::uint16_t, 181> m_rowAtDegree{};
    std::vector<Message> m_warnings;
};

} // namespace roam::sail
