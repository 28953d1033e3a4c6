#pragma once

#include "core/modules/fauna/design.h"
#include "tests/support/test.h"

namespace roam::test {

/// "6 rabbit at 3, 2" for each herd, row by row.
inline QStringList herdLines(const Scene& scene)
{
    QStringList lines;
    for (const fauna::Herd& herd : *scene.design<fauna::Design>().herds) {
        lines << asQString(std::to_string(herd.count) + ' ' + herd.species + " at " +
                           herd.at.text());
    }
    return lines;
}

inline QString playerPlace(const Scene& scene)
{
    return scene.player ? asQString(scene.player->positionAt(0).tile().text()) : QString();
}

} // namespace roam::test
