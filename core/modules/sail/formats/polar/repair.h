#pragma once

/// \file
/// What is done to the figures of a polar of any dialect, once they are read.

#include "core/modules/sail/formats/polar/rows.h"

namespace roam::polar_text {

/// Counts the cells that were mended in one way, so that one warning tells of them all.
class CellTally {
public:
    void add(double twsKn, double twaDeg);
    void report(std::string_view what, const Warn& warn) const;

private:
    int m_count = 0;
    std::string m_first;
};

double speedForVmg(double vmgKn, double twaDeg);

/// Adds an angle that the file states to be the best upwind or downwind.
void addBestAngle(sail::Polar::Column& column, double twaDeg, double speedKn);

/// Folds the other tack over, and mends negative speeds, angles given twice and zeros that stand
/// for gaps. Refuses figures that show that the file has been misread.
Result<Columns> repair(Columns columns, const Warn& warn);

} // namespace roam::polar_text
