#pragma once

#include "core/io/files.h"
#include "core/modules/city/zeus/plan/saved_city.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

namespace roam::test {

/// A file that must open, with all the warnings that it gave.
struct OpenedFile {
    explicit OpenedFile(const std::string& path)
    {
        scenario = must(
            openScenario(path, [this](const Message& warning) { warnings << asQString(warning); }));
    }

    const World& world() const { return scenario.scene.world; }
    const city::Design& design() const { return scenario.scene.design<city::Design>(); }
    const zeus::ImportCheck& check() const { return *zeus::importCheckOf(design()); }
    QString said() const { return warnings.join('\n'); }

    /// The building whose north corner is there, as "type", or as "type turned 1".
    QString buildingAt(Tile corner) const
    {
        const city::Building* building = design().at(corner);
        if (building == nullptr) {
            return "nothing";
        }
        return asQString(building->type) +
               (building->turn ? QString(" turned %1").arg(*building->turn) : QString());
    }

    QStringList warnings;
    Scenario scenario;
};

inline std::string madeUpBytes(const std::string& suffix)
{
    return must(readFile(dataFile("zeus/made_up." + suffix), mebibyte));
}

} // namespace roam::test
