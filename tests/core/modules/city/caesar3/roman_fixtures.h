#pragma once

#include "core/modules/city/caesar3/caesar_plan.h"
#include "core/modules/city/caesar3/formats/tables.h"
#include "core/modules/city/model/commands.h"
#include "core/sim/terrain.h"
#include "tests/core/modules/city/fixtures.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

namespace roam::test {

inline Scene blankRomanCity(int side = 40)
{
    Scene scene = blankCity(side, side);
    must(addModule(scene, "city", Value::Record{{"rules", "caesar3"}}));
    return scene;
}

inline QString caesarTable(const Scene& scene, std::string_view name, std::optional<int> ticks = {})
{
    const caesar3::Table& table =
        *std::ranges::find(caesar3::tables(), name, &caesar3::Table::name);
    return asQString(
        table.write(city::CityGraph::of(scene), ticks.value_or(table.usualTicks.value_or(0))));
}

inline QString linesOf(const std::vector<Message>& lines)
{
    return asQString(join(lines, verbatim("\n")));
}

} // namespace roam::test
