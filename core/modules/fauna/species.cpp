#include "core/modules/fauna/species.h"

#include "core/base/hash.h"
#include "core/base/range.h"
#include "core/base/text.h"
#include "core/modules/fauna/setting_limits.h"
#include "core/sim/drawing/colour_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace roam::fauna {
namespace {

constexpr std::size_t longestName = 40;

} // namespace

Status Limit::check(double value, std::string_view field) const
{
    return checkWithin(value, min, max, field);
}

bool Species::hunts(const Species& other) const
{
    return std::ranges::find(prey, other.name) != prey.end();
}

Colour Species::coatColour() const
{
    return parseColour(coat).value_or(colours::grey);
}

std::string speciesName(std::string_view typed)
{
    std::string name = lowered(trimmed(typed));
    std::ranges::replace(name, ' ', '_');
    return name;
}

Species newSpecies(std::string_view name)
{
    constexpr std::uint64_t coats = 7;
    Species species{speciesName(name)};
    Hasher hasher;
    hasher.addText(species.name);
    const Colour coat = colours::category(static_cast<int>(hasher.digest() % coats));
    species.coat = fmt::format("#{:06x}", coat.argb & 0xffffff);
    return species;
}

Result<int> Catalogue::indexOf(std::string_view name) const
{
    const auto found = std::ranges::find(m_species, speciesName(name), &Species::name);
    if (found != m_species.end()) {
        return static_cast<int>(found - m_species.begin());
    }
    std::vector<std::string> known(m_species.size());
    std::ranges::transform(m_species, known.begin(), &Species::name);
    return fail(unknownName(msg("species"), name, known));
}

bool Catalogue::contains(std::string_view name) const
{
    return std::ranges::find(m_species, name, &Species::name) != m_species.end();
}

Result<Catalogue> Catalogue::with(const std::vector<Species>& more) const
{
    Catalogue extended = *this;
    std::set<std::string> names;
    for (std::size_t i = 0; i < more.size(); ++i) {
        if (!names.insert(speciesName(more[i].name)).second) {
            return fail(msg("an earlier species has this name"), fmt::format("[{}].name", i));
        }
        extended.define(more[i]);
        if (static_cast<double>(extended.m_species.size()) > limits::species.max) {
            return fail(msg("a map has at most %1 species", limits::species.max));
        }
    }
    // They are checked once all are defined, because a hunter may be listed before its prey.
    for (std::size_t i = 0; i < more.size(); ++i) {
        if (const Status status = extended.check(more[i]); !status) {
            return fail(status.error().under(fmt::format("[{}]", i)));
        }
    }
    return extended;
}

void Catalogue::define(Species species)
{
    species.name = speciesName(species.name);
    std::ranges::transform(species.prey, species.prey.begin(), speciesName);
    std::ranges::transform(species.habitat, species.habitat.begin(), speciesName);
    const auto found = std::ranges::find(m_species, species.name, &Species::name);
    (found != m_species.end() ? *found : m_species.emplace_back()) = std::move(species);
}

Status Catalogue::check(const Species& species) const
{
    if (trimmed(species.name).empty() || species.name.size() > longestName) {
        return fail(msg("a name is 1 to %1 letters long", longestName), "name");
    }
    if (!parseColour(species.coat)) {
        return fail(msg("expected a colour such as \"#a08060\""), "coat");
    }
    for (const std::string& name : species.prey) {
        if (const Result<int> prey = indexOf(name); !prey) {
            return fail(prey.error().under("prey"));
        }
        if (speciesName(name) == speciesName(species.name)) {
            return fail(msg("a species cannot hunt itself"), "prey");
        }
    }
    std::vector<std::string> habitable{"grass", "meadow", "sand", "forest"};
    for (const Land water : {Land::Water, Land::DeepWater}) {
        habitable.emplace_back(landName(water));
    }
    for (const std::string& land : species.habitat) {
        if (std::ranges::count(habitable, speciesName(land)) == 0) {
            return fail(unknownName(msg("habitat"), land, habitable), "habitat");
        }
    }
    return limits::herd.check(species.herd, "herd")
        .and_then([&] { return limits::speedTilesS.check(species.walkTilesS, "walk_tiles_s"); })
        .and_then([&] { return limits::speedTilesS.check(species.runTilesS, "run_tiles_s"); })
        .and_then([&] { return limits::sightTiles.check(species.sightTiles, "sight_tiles"); })
        .and_then([&] { return limits::sightTiles.check(species.shyTiles, "shy_tiles"); })
        .and_then([&] { return limits::rangeTiles.check(species.rangeTiles, "range_tiles"); });
}

} // namespace roam::fauna
