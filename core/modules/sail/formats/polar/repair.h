#pragma once

/// \file
/// Checks and repairs the figures of a polar after they are read, whatever the file's dialect.

#include "core/modules/sail/formats/polar/rows.h"

namespace roam::polar_text {

/// Counts the cells that were repaired in the same way, so that one warning covers them all.
class CellTally {
public:
    void add(double twsKn, double twaDeg);
    void report(const Message& what, const Warn& warn) const;

private:
    int m_count = 0;
    Message m_first;
};

double speedForVmg(double vmgKn, double twaDeg);

/// Adds an angle that the file states to be the best upwind or downwind.
void addBestAngle(sail::Polar::Column& column, double twaDeg, double speedKn);

/// Mirrors the other tack's angles into 0 to 180 degrees, and repairs negative speeds, angles given
/// twice and zeros that stand for gaps. Refuses figures that show that the file has been misread.
Result<Columns> repair(Columns columns, const Warn& warn);

} // namespace roam::polar_text
