#include "core/modules/city/advisor/trials.h"

#include "core/base/time.h"
#include "core/modules/city/advisor/places.h"
#include "core/modules/city/analysis/coverage.h"

#include <mutex>

namespace roam::city {
namespace {

/// The sets of services whose walkers have to do with each other: by their marks, or their home.
std::vector<Services> kinshipsIn(const Catalogue& catalogue)
{
    std::vector<Services> kinships(memoryChannels);
    for (int service = 0; service < serviceCount; ++service) {
        kinships[catalogue.walkers()[service].memoryChannel].set(service);
    }
    for (const BuildingType& type : catalogue.types()) {
        kinships.push_back(servicesOf(catalogue, type));
    }
    return kinships;
}

void addRun(const Town& town, Services services, const Coverage& coverage, Standing& standing)
{
    const Wants wants(town);
    for (Want want = 0; want < wants.count(); ++want) {
        const int service = wants.serviceOf(want);
        if (!services[service]) {
            continue;
        }
        const std::vector<Coverage::Record>& records = coverage.records[service];
        const Coverage::Record run =
            records.empty() ? Coverage::Record() : records[town.houses()[wants.houseOf(want)]];
        Standing::Record& record = standing[want];
        record.cycles += coverage.cycles;
        record.cyclesServed += run.cyclesServed;
        record.bestWaitCycles = std::min(record.bestWaitCycles, run.longestWaitCycles);
        record.worstWaitCycles = std::max(record.worstWaitCycles, run.longestWaitCycles);
    }
}

std::vector<Tile> longWaysHomeOf(const Works& works, const Town& town)
{
    std::vector<Tile> corners;
    RoadSearch search;
    for (const Building& building : works.buildings) {
        const Source& source = town.sources()[town.sites()[*town.siteAt(building.at)].firstSource];
        if (source.entry != source.exit &&
            std::ssize(search.stepsTo(town.roads(), source.exit, source.entry)) >
                PatrolPlan::of(source.speedValue, source.patrol).tiles()) {
            corners.push_back(building.at);
        }
    }
    return corners;
}

} // namespace

double Standing::Record::share() const
{
    return cycles > 0 ? static_cast<double>(cyclesServed) / static_cast<double>(cycles) : 0;
}

Standing Standing::updatedBy(const Standing& newer) const
{
    Standing updated = *this;
    for (Want want = 0; want < m_wants.count(); ++want) {
        if (newer[want].cycles > 0) {
            updated[want] = newer[want];
        }
    }
    return updated;
}

double Standing::gainOver(const Standing& before) const
{
    // Summed as whole cycles, so that equal gains compare equal.
    std::int64_t gained = 0;
    std::int64_t cycles = 1;
    for (Want want = 0; want < m_wants.count(); ++want) {
        gained += m_records[want].cyclesServed - before[want].cyclesServed;
        cycles = std::max(cycles, m_records[want].cycles);
    }
    return static_cast<double>(gained) / static_cast<double>(cycles);
}

bool Concern::takesIn(const Site& house) const
{
    return !area || !area->intersected(house.footprint.tiles).isEmpty();
}

Services Trials::touchedBy(const Works& works, Services services) const
{
    if (!works.roadblocks.empty()) {
        return Services().set();
    }
    const Catalogue& catalogue = m_town.catalogue();
    for (const Building& building : works.buildings) {
        services |= servicesOf(catalogue, *catalogue.find(building.type));
    }
    const std::vector<Services> kinships = kinshipsIn(catalogue);
    for (Services known; std::exchange(known, services) != services;) {
        for (const Services kin : kinships) {
            services |= (kin & services).any() ? kin : Services();
        }
    }
    return services;
}

double Trials::costOfRun(Services services, std::size_t newBuildings) const
{
    constexpr int cycles = CoverageOptions::warmUpCycles + CoverageOptions().cycles;
    const auto isRun = [&](int service) { return services[service]; };
    const auto walkers = std::ranges::count_if(m_town.sources(), isRun, &Source::service);
    const auto tallies =
        (1 + std::ranges::count_if(m_town.services(), isRun)) * std::ssize(m_town.houses());
    // A frame has a cost of its own, and so has each house's record in each cycle.
    return cycles * (framesPerCycle * static_cast<double>(walkers + newBuildings + 2) +
                     static_cast<double>(tallies) / 3);
}

std::vector<Standing> Trials::run(std::span<const Works> works, Services services, Seeds seeds,
                                  const Search& search) const
{
    const int count = static_cast<int>(works.size());
    std::vector<std::shared_ptr<const Town>> towns(count);
    search.part(0, 0).forEach(
        count, [&](int index, int /*thread*/) { towns[index] = townWith(works[index], services); });

    std::vector<Standing> standings(count, Standing(Wants(m_town)));
    std::mutex adding; // Sums of whole numbers come to the same in any order.
    search.forEach(count * seeds.count, [&](int job, int /*thread*/) {
        const int index = job / seeds.count;
        const CoverageOptions options{
            .firstSeed = seeds.at(job % seeds.count), .runs = 1, .housesOnly = true};
        if (const auto coverage = Coverage::measure(towns[index], options, search.stop)) {
            const std::scoped_lock lock(adding);
            addRun(*towns[index], services, *coverage, standings[index]);
        }
    });
    return standings;
}

Standing Trials::run(const Works& works, Services services, Seeds seeds, const Search& search) const
{
    return std::move(run(std::span(&works, 1), services, seeds, search).front());
}

void Trials::confirm(Advice& advice, const Concern& concern, int leastRuns,
                     const Search& search) const
{
    std::vector<Works> works{{}};
    Services services;
    for (const Suggestion& suggestion : advice.suggestions) {
        services |= touchedBy(works.emplace_back(suggestion.works), concern.services);
    }
    advice.confirmed = {m_scene.seed, std::max(leastRuns, affordableRuns(*townWith({}, services)))};
    const std::vector<Standing> standings = run(works, services, advice.confirmed, search);
    for (std::size_t i = 1; i < works.size() && !search.isStopped(); ++i) {
        Effect effect = effectOf(standings.front(), standings[i], concern);
        effect.longWaysHome = longWaysHomeOf(works[i], *townWith(works[i], services));
        advice.suggestions[i - 1].effect = std::move(effect);
    }
}

/// Without the buildings that have no part in these services.
std::shared_ptr<const Town> Trials::townWith(const Works& works, Services services) const
{
    Scene scene = works.builtOn(m_scene);
    auto& design = scene.editDesign<Design>();
    std::erase_if(design.buildings, [&](const Building& building) {
        const BuildingType& type = design.typeOf(building);
        return !type.dwelling && !type.gate &&
               (servicesOf(*design.catalogue, type) & services).none();
    });
    return Town::of(scene);
}

Effect Trials::effectOf(const Standing& before, const Standing& after, const Concern& concern) const
{
    const Wants wants(m_town);
    Effect effect{.gain = after.gainOver(before)};
    for (int house = 0; house < std::ssize(m_town.houses()); ++house) {
        const Site& site = m_town.sites()[m_town.houses()[house]];
        bool gains = false;
        bool loses = false;
        bool lacks = false;
        for (int service = 0; service < serviceCount; ++service) {
            const Want want = wants.of(house, service);
            const double change = after[want].share() - before[want].share();
            gains = gains || change >= notableShare;
            loses = loses || change <= -notableShare;
            lacks = lacks || (concern.services[service] && after[want].share() < 1);
        }
        if (gains) {
            effect.gained.push_back(site.at());
        }
        if (loses) {
            effect.lost.push_back(site.at());
        }
        if (lacks && concern.takesIn(site)) {
            effect.unserved.push_back(site.at());
        }
    }
    return effect;
}

} // namespace roam::city
