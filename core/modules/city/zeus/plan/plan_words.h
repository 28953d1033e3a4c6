#pragma once

/// \file
/// The phrases and colours that a plan's views share.

#include "core/modules/city/views/tile_values.h"
#include "core/modules/city/zeus/plan/zeus_plan.h"

namespace roam::zeus {

const LevelNouns& nounsOf(const ZeusPlan& plan, Level level);
/// "29 townhouses"
Message housesText(const ZeusPlan& plan, Level level, int count);
/// One level has one colour everywhere.
Colour colourOf(Level level);

/// "oil", or "culture" in a Greek city and "science" in an Atlantean one.
Message needText(const ZeusPlan& plan, Need need);
/// "4 more appeal and oil"
Message lacksText(const ZeusPlan& plan, std::span<const Lack> lacks);

/// Why a house lacks something that walkers bring, where the cause is not their way.
struct Shortage {
    std::string_view kind; ///< That of its problem.
    Message cause;         ///< "the city has no fountain"
    std::optional<Remedy> remedy;
};

/// Nothing if the need is not one that a building supplies, or if a walker just fails to come.
std::optional<Shortage> shortageOf(const ZeusPlan& plan, const PlannedHouse& house, Need need);

/// What follows a building's name: "will collapse: no superintendent reaches it".
Message riskText(const Risk& risk);

/// The edit that lets the rest of the city supply goods and trainees.
Remedy supplyRemedy();

} // namespace roam::zeus
