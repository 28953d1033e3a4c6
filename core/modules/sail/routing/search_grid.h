#pragma once

#include "core/modules/sail/routing/cell_map.h"
#include "core/modules/sail/routing/passage.h"

namespace roam::sail {

/// How finely one search divides the water.
struct Fineness {
    double cellsAlong = 100; ///< Cells to the length of the course, in open water.
    /// A leg at top speed is at least this many cells long. More give a truer heading.
    double cellsPerLeg = 3;
    int shoreLevels = 3;        ///< How many times the cells halve near a shore or a zone.
    double cellsPerStep = 3;    ///< The smallest cells, to the length of one update's step.
    bool isExact = false;       ///< Legs are sailed update by update, and not in a few long steps.
    bool keepsSlowBoats = true; ///< Inshore, boats are kept behind the front too.
};

/// The cells in which a search compares boats. They shrink near land and near the course's marks,
/// and grow far from the course.
class SearchGrid {
public:
    /// `guide` is the result of a coarser search, or empty.
    SearchGrid(const Passage& passage, const Fineness& fineness, const SailedPath& guide);

    const Fineness& fineness() const { return m_fineness; }
    /// The boat's top speed in this passage's usual wind.
    double usualKn() const { return m_usualKn; }
    /// A guess at the length of the passage.
    double expectedS() const { return m_expectedS; }

    /// Miles east and north on a plane that is true at the latitude nearest to the equator.
    Point toPlane(LatLon place) const;
    LatLon fromPlane(Point point) const;
    /// The plane's miles to a true mile east.
    double stretchAt(double latDeg) const { return m_scale / parallelScale(latDeg); }

    double cellNm(int level) const { return m_finestNm * static_cast<double>(1 << level); }
    double legNm(int level) const { return m_fineness.cellsPerLeg * cellNm(level); }
    Cell cellAt(int layer, int level, Point point) const
    {
        return Cell::at(layer, level, point * (1 / cellNm(level)));
    }
    Point centreOf(const Cell& cell) const { return cell.place.centre() * cellNm(cell.level); }
    /// The level of open water along one stage.
    int levelOfStage(int stage) const { return levelFor(m_stages[stage].cellNm); }

    /// Whether a way through its place is several times as long as the stage.
    bool isFarFromCourse(const BoatState& boat) const;

    struct Level {
        int level = 0;
        bool isInshore = false;
    };
    /// The level for a boat that can make `topKn` there.
    Level levelAt(const BoatState& boat, double topKn);

private:
    struct Stage {
        Point from;
        Point to;
        double lengthNm = 0;
        double cellNm = 0;
    };

    /// From the start and from the end of its stage.
    std::array<double, 2> distancesNm(const BoatState& boat) const;
    void shortenLegs(double longestNm);
    int levelFor(double sizeNm) const;
    bool isNearObstacle(int level, Point point);

    const Passage& m_passage;
    Fineness m_fineness;
    double m_scale = 1;
    double m_usualKn;
    double m_expectedS = 0;
    double m_finestNm = 0;
    std::vector<Stage> m_stages;
    CellMap<std::optional<bool>> m_nearObstacle;
};

/// The water to which a finer search keeps.
class Tube {
public:
    /// Adds the water within `radiusNm` of a leg, or up to twice that.
    void add(const SearchGrid& grid, const BoatState& from, const BoatState& to, double radiusNm);
    bool contains(int stage, Point point) const;

private:
    static double blockNm(int level);

    CellMap<bool> m_blocks;
    std::vector<int> m_levels;
};

} // namespace roam::sail
