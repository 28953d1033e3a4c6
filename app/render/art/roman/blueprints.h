#pragma once

/// \file
/// The buildings of Caesar 3. Each is named "roman_" and its name in the catalogue.

#include "app/render/art/buildings.h"

namespace roam::render::art::roman {

std::span<const Blueprint> homes();
std::span<const Blueprint> villas();
std::span<const Blueprint> waterworks();
std::span<const Blueprint> services();
std::span<const Blueprint> temples();
std::span<const Blueprint> venues();
std::span<const Blueprint> troupes();
std::span<const Blueprint> government();
std::span<const Blueprint> ornaments();
std::span<const Blueprint> trade();
std::span<const Blueprint> waterfront();
std::span<const Blueprint> farms();
std::span<const Blueprint> industry();
std::span<const Blueprint> military();
std::span<const Blueprint> outskirts();

/// A square building that is never transposed, so that its front is always in the sun.
constexpr Blueprint square(std::string_view name, int side, void (*build)(Model&, const Site&),
                           int variants = 1)
{
    return {name, side, side, build, variants, Orientation::Fixed};
}

} // namespace roam::render::art::roman
