#include "core/formats/orc_polar.h"

#include "core/base/fields.h"
#include "core/base/portable_math.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace roam {
namespace {

/// A list of `count` numbers, or of any number of them when that is 0.
Result<std::vector<double>> orcList(const Value& vpp, const std::string& name, std::size_t count)
{
    auto list = fromValue<std::vector<double>>(vpp[name]);
    if (list && (list->empty() || (count > 0 && list->size() != count))) {
        list = fail("expected one figure for each wind speed");
    }
    return list.map_error([&](const Error& error) { return error.under("vpp." + name); });
}

/// ORC gives the best angles upwind and downwind with their VMG, which is not the boat's speed.
Status addOrcBest(const Value& vpp, const std::string& leg,
                  std::vector<sail::Polar::Column>& columns)
{
    if (vpp[leg + "_angle"].isNull()) {
        return {};
    }
    const auto angles = orcList(vpp, leg + "_angle", columns.size());
    const auto vmgs = orcList(vpp, leg + "_vmg", columns.size());
    if (!angles || !vmgs) {
        return fail(angles ? vmgs.error() : angles.error());
    }
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const double angle = (*angles)[i];
        std::vector<sail::Polar::Entry>& entries = columns[i].entries;
        if (std::ranges::find(entries, angle, &sail::Polar::Entry::twaDeg) == entries.end()) {
            entries.push_back(
                {angle, (*vmgs)[i] / std::abs(portable::cos(portable::radians(angle)))});
        }
    }
    return {};
}

} // namespace

Result<std::vector<sail::Polar::Column>> readOrc(const Value& certificate)
{
    const Value& vpp = certificate["vpp"];
    if (vpp.isNull()) {
        return fail("not a polar: ORC's JSON has a record called \"vpp\"");
    }
    const auto winds = orcList(vpp, "speeds", 0);
    const auto angles = orcList(vpp, "angles", 0);
    if (!winds || !angles) {
        return fail(winds ? angles.error() : winds.error());
    }
    std::vector<sail::Polar::Column> columns(winds->size());
    for (const double angle : *angles) {
        const auto speeds = orcList(vpp, fmt::format("{}", angle), columns.size());
        if (!speeds) {
            return fail(speeds.error());
        }
        for (std::size_t i = 0; i < columns.size(); ++i) {
            columns[i].twsKn = (*winds)[i];
            columns[i].entries.push_back({angle, (*speeds)[i]});
        }
    }
    return addOrcBest(vpp, "beat", columns)
        .and_then([&] { return addOrcBest(vpp, "run", columns); })
        .map([&] { return std::move(columns); });
}

} // namespace roam
