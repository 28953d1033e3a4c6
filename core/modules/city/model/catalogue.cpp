#include "core/modules/city/model/catalogue.h"

#include "core/base/range.h"
#include "core/base/text.h"
#include "core/modules/city/model/vocabulary.h"
#include "core/sim/colour_text.h"
#include "core/sim/interned.h"
#include "core/world/cells.h"

#include <fmt/core.h>

namespace roam::city {
namespace {

Status checkName(const std::string& name)
{
    constexpr std::size_t longestName = 40;
    constexpr std::array<std::string_view, 4> roadTools{"road", "roadblock", "avenue", "boulevard"};
    if (name.empty() || name.size() > longestName ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
        return fail(fmt::format("a name is 1 to {} of a-z, 0-9 and _", longestName), "name");
    }
    if (std::ranges::find(roadTools, name) != roadTools.end()) {
        return fail(fmt::format("\"{}\" is the name of a road tool", name), "name");
    }
    return {};
}

Status checkShape(const BuildingType& type)
{
    const std::optional<TileRect>& road = type.road;
    if (road &&
        (road->x < 0 || road->y < 0 || road->isEmpty() || road->width > type.width - road->x ||
         road->height > type.height - road->y || road->area() == 1LL * type.width * type.height)) {
        return fail("must be a part of the footprint", "road");
    }
    if (type.halves && type.width % 2 != 0) {
        return fail("needs an even width", "halves");
    }
    return {};
}

Status checkMarks(const BuildingType& type)
{
    if (BuildingCell{type.id}.collision() == 0) {
        return fail(fmt::format("{} is the id of open ground or of a road", type.id), "id");
    }
    if (type.colour && !parseColour(*type.colour)) {
        return fail("expected a colour such as #2f9be0", "colour");
    }
    if (type.letter && type.letter->size() != 1) {
        return fail("expected one ASCII character", "letter");
    }
    return {};
}

Status checkService(const ServiceType& service)
{
    if (!parseColour(service.colour)) {
        return fail("expected a colour such as #2f9be0", "colour");
    }
    return checkName(service.name).and_then([&] {
        return checkRange("duration", service.durationCycles, 1,
                          std::numeric_limits<std::uint8_t>::max());
    });
}

/// Checks each service, and gives it its metric and its event.
Status prepareServices(std::vector<ServiceType>& services)
{
    if (services.size() > maxServices) {
        return fail(fmt::format("a catalogue has at most {} services", maxServices));
    }
    for (ServiceType& service : services) {
        if (const Status status = checkService(service); !status) {
            return fail(status.error().under(service.name));
        }
        service.housesServed = &intern(Metric{service.name, labelFor(service.name), "% of houses"});
        service.lapsed =
            &intern(EventKind{serviceLapsed.name, fmt::format("loses its {}", service.noun)});
    }
    return {};
}

} // namespace

Status checkRange(std::string_view field, std::optional<int> number, int min, int max)
{
    return number ? checkWithin(*number, min, max, std::string(field)) : Status();
}

std::string WalkerType::noun() const
{
    return lowered(labelFor(name));
}

Colour ServiceType::tint() const
{
    return *parseColour(colour);
}

std::string BuildingType::title() const
{
    return label.value_or(labelFor(name));
}

std::string BuildingType::noun() const
{
    const std::string text = title();
    return text.empty() ? text : lowered(text.substr(0, 1)) + text.substr(1);
}

int BuildingType::distinctTurns() const
{
    if (road && (road->x + road->endX() != width || road->y + road->endY() != height)) {
        return 4;
    }
    return width != height || road || halves ? 2 : 1;
}

Result<Catalogue> Catalogue::create(const RuleSet& rules, std::vector<ServiceType> services,
                                    std::vector<WalkerType> walkers,
                                    const std::vector<BuildingType>& types)
{
    for (const WalkerType& walker : walkers) {
        if (walker.service < 0 || walker.service >= std::ssize(services)) {
            return fail("its service is not in the catalogue", walker.name);
        }
    }
    Catalogue catalogue(rules);
    catalogue.m_services = std::move(services);
    catalogue.m_walkers = std::move(walkers);
    return prepareServices(catalogue.m_services)
        .and_then([&] { return catalogue.withOwnTypes(types); })
        .map([](Catalogue&& all) {
            all.m_builtIn = all.m_types.size();
            return std::move(all);
        });
}

Result<int> Catalogue::walkerIndex(std::string_view name) const
{
    const auto found = std::ranges::find(m_walkers, name, &WalkerType::name);
    if (found != m_walkers.end()) {
        return static_cast<int>(found - m_walkers.begin());
    }
    std::vector<std::string> known;
    std::ranges::transform(m_walkers, std::back_inserter(known), &WalkerType::name);
    return fail(unknownName("walker", name, known));
}

int Catalogue::serviceOf(std::string_view walker) const
{
    return m_walkers[*walkerIndex(walker)].service;
}

const BuildingType* Catalogue::find(std::string_view name) const
{
    const auto found = m_typeIndex.find(name);
    return found != m_typeIndex.end() ? &m_types[found->second] : nullptr;
}

std::string Catalogue::unknownType(std::string_view name) const
{
    std::vector<std::string> known;
    std::ranges::transform(m_types, std::back_inserter(known), &BuildingType::name);
    return unknownName("building type", name, known);
}

Colour Catalogue::tintOf(const BuildingType& type) const
{
    if (type.colour) {
        return *parseColour(*type.colour);
    }
    if (!type.sendsWalkers()) {
        return colours::grey;
    }
    return m_services[serviceOf(type.sends ? *type.sends : type.trains.front())].tint();
}

Result<Catalogue> Catalogue::withOwnTypes(const std::vector<BuildingType>& types) const
{
    if (types.size() > maxOwnTypes) {
        return fail(fmt::format("a map adds at most {} types", maxOwnTypes));
    }
    Catalogue result = *this;
    result.m_types.resize(m_builtIn);
    std::erase_if(result.m_typeIndex, [&](const auto& entry) { return entry.second >= m_builtIn; });
    for (std::size_t i = 0; i < types.size(); ++i) {
        if (const Status status = result.add(types[i]); !status) {
            return fail(status.error().under(fmt::format("[{}]", i)));
        }
    }
    return result;
}

Status Catalogue::add(const BuildingType& type)
{
    constexpr int maxAnimationFrames = 99;
    if (find(type.name) != nullptr) {
        return fail(fmt::format("there is already a type \"{}\"", type.name), "name");
    }
    return checkName(type.name)
        .and_then([&] { return checkRange("width", type.width, 1, BuildingType::maxTilesAcross); })
        .and_then(
            [&] { return checkRange("height", type.height, 1, BuildingType::maxTilesAcross); })
        .and_then(
            [&] { return checkRange("pictures", type.animationFrames, 1, maxAnimationFrames); })
        .and_then([&] { return checkShape(type); })
        .and_then([&] { return checkMarks(type); })
        .and_then([&] { return checkWalkersOf(type); })
        .map([&] {
            m_typeIndex.emplace(type.name, m_types.size());
            m_types.push_back(type);
        });
}

Status Catalogue::checkWalkersOf(const BuildingType& type) const
{
    if (const Result<int> walker = type.sends ? walkerIndex(*type.sends) : 0; !walker) {
        return fail(walker.error().under("sends"));
    }
    for (const std::string& name : type.trains) {
        if (const Result<int> walker = walkerIndex(name); !walker) {
            return fail(walker.error().under("trains"));
        }
        if (std::ranges::count(type.trains, name) > 1) {
            return fail(fmt::format("\"{}\" is listed twice", name), "trains");
        }
    }
    return type.venue && !type.sends ? fail("a venue needs \"sends\"", "venue") : Status();
}

} // namespace roam::city
