#include "core/modules/city/model/catalogue.h"

#include "core/base/range.h"
#include "core/base/text.h"
#include "core/modules/city/model/vocabulary.h"
#include "core/sim/drawing/colour_text.h"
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
        return fail(msg("a name is 1 to %1 of a-z, 0-9 and _", longestName), "name");
    }
    if (std::ranges::find(roadTools, name) != roadTools.end()) {
        return fail(msg("\"%1\" is the name of a road tool", name), "name");
    }
    return {};
}

Status checkShape(const BuildingType& type)
{
    const std::optional<TileRect>& road = type.road;
    if (road &&
        (road->x < 0 || road->y < 0 || road->isEmpty() || road->width > type.width - road->x ||
         road->height > type.height - road->y || road->area() == 1LL * type.width * type.height)) {
        return fail(msg("must be a part of the footprint"), "road");
    }
    if (type.halves && type.width % 2 != 0) {
        return fail(msg("needs an even width"), "halves");
    }
    return {};
}

Status checkMarks(const BuildingType& type)
{
    if (BuildingCell{type.id}.collision() == 0) {
        return fail(msg("%1 is the id of open ground or of a road", type.id), "id");
    }
    if (type.colour && !parseColour(*type.colour)) {
        return fail(msg("expected a colour such as #2f9be0"), "colour");
    }
    if (type.letter && type.letter->size() != 1) {
        return fail(msg("expected one ASCII character"), "letter");
    }
    return {};
}

Status checkService(const ServiceType& service)
{
    if (!parseColour(service.colour)) {
        return fail(msg("expected a colour such as #2f9be0"), "colour");
    }
    return checkName(service.name).and_then([&] {
        return checkRange("duration", service.durationCycles, 1,
                          std::numeric_limits<std::uint8_t>::max());
    });
}

std::string lapseText(const std::string& noun)
{
    const bool hasArticle = noun.starts_with("a ") || noun.starts_with("an ");
    return (hasArticle ? "loses " : "loses its ") + noun;
}

/// Checks each service, and gives it its metric and its event.
Status prepareServices(std::vector<ServiceType>& services)
{
    if (services.size() > maxServices) {
        return fail(msg("a catalogue has at most %1 services", maxServices));
    }
    for (ServiceType& service : services) {
        if (const Status status = checkService(service); !status) {
            return fail(status.error().under(service.name));
        }
        service.housesServed = &intern(
            Metric{service.name, labelFor(service.name), msg("% of houses"), service.tint()});
        service.lapsed = &intern(EventKind{serviceLapsed.name, lookUp(lapseText(service.noun))});
    }
    return {};
}

/// The key of a built-in type's noun among the translations. Its prefix keeps a map's own type
/// called "water" from finding the translation of that word.
std::string nounKey(std::string_view typeName)
{
    return fmt::format("building:{}", typeName);
}

std::string englishTitle(const BuildingType& type)
{
    return type.label.value_or(spelledOut(type.name));
}

std::string englishNoun(const BuildingType& type)
{
    const std::string title = englishTitle(type);
    return title.empty() ? title : lowered(title.substr(0, 1)) + title.substr(1);
}

} // namespace

Status checkRange(std::string_view field, std::optional<int> number, int min, int max)
{
    return number ? checkWithin(*number, min, max, field) : Status();
}

Message nounOfType(std::string_view name)
{
    return lookUp(nounKey(name), lowered(spelledOut(name)));
}

Message WalkerType::noun() const
{
    return nounFor(sharedName.value_or(name));
}

Message WalkerType::definiteNoun() const
{
    return lookUp("the " + noun().english());
}

Colour ServiceType::tint() const
{
    return *parseColour(colour);
}

Message BuildingType::title() const
{
    return isBuiltIn ? noun().capitalized() : verbatim(englishTitle(*this));
}

Message BuildingType::noun() const
{
    return isBuiltIn ? lookUp(nounKey(name), englishNoun(*this)) : verbatim(englishNoun(*this));
}

Message BuildingType::definiteNoun() const
{
    return isBuiltIn ? lookUp("the " + englishNoun(*this)) : msg("the %1", noun());
}

Message BuildingType::pluralNoun() const
{
    const std::string one = englishNoun(*this);
    // The plural of "temple of Mars" changes its first word.
    const std::size_t end = std::min(one.find(" of "), one.size());
    std::string many = one.substr(0, end);
    if (many.ends_with("ry") || many.ends_with("my")) {
        many.replace(end - 1, 1, "ies");
    } else if (!many.ends_with('s')) {
        many += 's';
    }
    many += one.substr(end);
    return isBuiltIn ? lookUp(many) : verbatim(many);
}

int BuildingType::distinctTurns() const
{
    if (water || (road && (road->x + road->endX() != width || road->y + road->endY() != height))) {
        return 4;
    }
    return width != height || road || halves ? 2 : 1;
}

Result<Catalogue> Catalogue::create(const RuleSet& rules, std::vector<ServiceType> services,
                                    std::vector<WalkerType> walkers,
                                    const std::vector<BuildingType>& types,
                                    std::shared_ptr<const void> traits)
{
    for (const WalkerType& walker : walkers) {
        if (walker.service < 0 || walker.service >= std::ssize(services)) {
            return fail(msg("its service is not in the catalogue"), walker.name);
        }
    }
    Catalogue catalogue(rules);
    catalogue.m_services = std::move(services);
    catalogue.m_walkers = std::move(walkers);
    catalogue.m_traits = std::move(traits);
    return prepareServices(catalogue.m_services)
        .and_then([&] { return catalogue.withOwnTypes(types); })
        .map([](Catalogue&& all) {
            all.m_builtIn = all.m_types.size();
            for (BuildingType& type : all.m_types) {
                type.isBuiltIn = true;
            }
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
    return fail(unknownName(msg("walker"), name, known));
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

const BuildingType* Catalogue::findBuiltIn(std::string_view name) const
{
    const BuildingType* type = find(name);
    if (type == nullptr || type->isBuiltIn) {
        return type;
    }
    const std::span builtIn = std::span(m_types).first(m_builtIn);
    const auto hidden = std::ranges::find(builtIn, name, &BuildingType::name);
    return hidden != builtIn.end() ? &*hidden : nullptr;
}

Message Catalogue::unknownType(std::string_view name) const
{
    std::vector<std::string> known;
    std::ranges::transform(m_types, std::back_inserter(known), &BuildingType::name);
    return unknownName(msg("building type"), name, known);
}

Message Catalogue::groupOf(const BuildingType& type) const
{
    const bool isOurs = type.group == BuildingType().group ||
                        std::ranges::count(std::span(m_types).first(m_builtIn), type.group,
                                           &BuildingType::group) > 0;
    return isOurs ? lookUp(type.group) : verbatim(type.group);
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
        return fail(msg("a map adds at most %1 types", maxOwnTypes));
    }
    Catalogue result = *this;
    result.m_types.resize(m_builtIn);
    result.m_typeIndex.clear();
    for (std::size_t i = 0; i < m_builtIn; ++i) {
        result.m_typeIndex.emplace(m_types[i].name, i);
    }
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
    if (const BuildingType* twin = find(type.name); twin != nullptr && !twin->isBuiltIn) {
        return fail(msg("there is already a type \"%1\"", type.name), "name");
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
            m_typeIndex.insert_or_assign(type.name, m_types.size());
            m_types.emplace_back(type).isBuiltIn = false;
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
            return fail(msg("\"%1\" is listed twice", name), "trains");
        }
    }
    return type.venue && !type.sends ? fail(msg("a venue needs \"sends\""), "venue") : Status();
}

} // namespace roam::city
