#include "core/modules/city/caesar3/formats/tables.h"

#include "core/base/text.h"
#include "core/modules/city/caesar3/caesar_run.h"
#include "core/modules/city/caesar3/walks.h"

#include <fmt/core.h>
#include <zlib.h>

namespace roam::caesar3 {
namespace {

using Graph = std::shared_ptr<const CityGraph>;

std::string idOf(std::string_view name)
{
    std::string id(name);
    std::ranges::replace(id, '_', '-');
    return id;
}

std::string idOf(const Town& town, const WalkerTraits& walker)
{
    const WalkerType& type = town.catalogue().walkers()[walker.index];
    return idOf(type.sharedName.value_or(type.name));
}

std::string_view yesOrNo(bool flag)
{
    return flag ? "yes" : "no";
}

/// The cells x, y, moves and gaps. Equal gaps in a row are written as "15x39".
std::string cellsOf(const Trail& trail)
{
    std::string moves;
    std::vector<std::pair<int, int>> gaps;
    for (std::size_t i = 1; i < trail.stops.size(); ++i) {
        moves += static_cast<char>('0' + bearing(trail.stops[i - 1].tile, trail.stops[i].tile));
        if (const int gap = trail.stops[i].tick - trail.stops[i - 1].tick;
            gaps.empty() || gaps.back().first != gap) {
            gaps.emplace_back(gap, 0);
        }
        ++gaps.back().second;
    }
    std::vector<std::string> words;
    words.reserve(gaps.size());
    for (const auto& [gap, times] : gaps) {
        words.push_back(times > 1 ? fmt::format("{}x{}", gap, times) : std::to_string(gap));
    }
    const Tile start = trail.stops.front().tile;
    return fmt::format("{},{},{},{}", start.x, start.y, moves, join(words, " "));
}

CaesarRun runFor(const Graph& graph, int ticks)
{
    CaesarRun city(graph);
    Recorder nobody(Recorder::Mode::Discard);
    while (city.frame() < ticks) {
        city.advance(nobody, nullptr);
    }
    return city;
}

auto housesOf(const Town& town)
{
    return town.sites() |
           std::views::filter([](const Site& site) { return site.isInUse && site.level(); });
}

/// The slot that a walker's record gives for its building, which may be empty.
int homeSlotOf(const Town& town, const Walker& walker)
{
    if (walker.home != nullptr) {
        return walker.home->slot;
    }
    return std::ranges::find(town.saved()->records().walkers, walker.slot, &WalkerRecord::slot)
        ->home;
}

std::string summaryTable(const Graph& graph, int /*ticks*/)
{
    const Town& town = Town::of(*graph);
    const TileRect& map = town.ground().bounds();
    const SavedRecords* saved = town.saved() != nullptr && town.saved()->records().date
                                    ? &town.saved()->records()
                                    : nullptr;
    const Grid<std::uint8_t> stored =
        gridOf(saved != nullptr ? saved->desirability : HexRows(), map);
    int piped = 0;
    int watered = 0;
    int sum = 0;
    int stale = 0;
    std::vector<Bytef> bytes;
    for (const Tile tile : map) {
        piped += int{town.water().has(tile, WaterSupply::Piped)};
        watered += int{town.water().has(tile, WaterSupply::Fountain)};
        sum += town.desirability()[tile];
        bytes.push_back(town.desirability()[tile]);
        stale += int{bytes.back() != stored[tile]};
    }
    const GameDate date = saved != nullptr ? saved->date.value_or(GameDate()) : GameDate();
    return fmt::format(
        "width,height,climate,year,month,day,clock,population,buildings,houses,piped_tiles,"
        "fountain_tiles,desirability_sum,desirability_crc32,stale_tiles\n"
        "{},{},{},{},{},{},{},{},{},{:08x},{}\n",
        map.width, map.height, nameOf(town.choices().climate),
        saved != nullptr ? fmt::format("{},{},{},{},{}", date.year, date.month, date.day,
                                       date.clock, saved->population)
                         : ",,,,",
        std::ranges::count(town.sites(), true, &Site::isInUse),
        std::ranges::distance(housesOf(town)), piped, watered, sum,
        crc32_z(0, bytes.data(), bytes.size()), saved != nullptr ? std::to_string(stale) : "");
}

std::string countsTable(const Graph& graph, int /*ticks*/)
{
    std::map<int, int> counts;
    for (const Site& site : Town::of(*graph).sites()) {
        if (site.isInUse) {
            ++counts[site.number];
        }
    }
    std::string rows = "type,id,count\n";
    for (const auto& [type, count] : counts) {
        const BuildingType* known = typeNumbered(graph->catalogue(), type);
        const std::string_view unlisted = type == number::warehouseBay ? "warehouse_bay" : "";
        rows +=
            fmt::format("{},{},{}\n", type, idOf(known != nullptr ? known->name : unlisted), count);
    }
    return rows;
}

std::string housesTable(const Graph& graph, int /*ticks*/)
{
    const CaesarRun city(graph);
    std::string rows = "building,x,y,size,level,residents,desirability,water,entertainment,"
                       "education,health,gods,status,reason\n";
    for (const Site& house : housesOf(city.town())) {
        const HouseJudge judge(city.town(), house);
        const ServiceMask services = city.servicesOf(house.building);
        const Verdict verdict = judge.verdictWith(services, Judge::Panel);
        rows +=
            fmt::format("{},{},{},{},{},{},{},", house.slot, house.tiles.x, house.tiles.y,
                        house.tiles.width, judge.level(), house.residents, judge.desirability());
        for (const Need need :
             {Need::Water, Need::Entertainment, Need::Education, Need::Health, Need::Gods}) {
            rows += fmt::format("{},", amountOf(judge.amountsWith(services), need));
        }
        rows += fmt::format("{},{}\n", nameOf(verdict.trend),
                            verdict.reason ? idOf(nameOf(*verdict.reason)) : "");
    }
    return rows;
}

std::string tilesTable(const Graph& graph, int /*ticks*/)
{
    const Town& town = Town::of(*graph);
    std::string rows = "x,y,desirability,piped,fountain\n";
    for (const Tile tile : town.ground().bounds()) {
        rows += fmt::format("{},{},{},{},{}\n", tile.x, tile.y, int{town.desirability()[tile]},
                            yesOrNo(town.water().has(tile, WaterSupply::Piped)),
                            yesOrNo(town.water().has(tile, WaterSupply::Fountain)));
    }
    return rows;
}

std::string cyclesTable(const Graph& graph, int /*ticks*/)
{
    const Town& town = Town::of(*graph);
    std::string rows = "building,aim,ticks,x,y,moves,gaps\n";
    for (const Site& site : town.sites()) {
        if (site.walker == nullptr || roamerOf(town, site) != site.walker) {
            continue;
        }
        for (const Walk& walk : walksOf(town, site, *site.walker)) {
            rows += fmt::format("{},{},{},{}\n", site.slot, walk.aim, walk.endTick,
                                cellsOf(walk.trail));
        }
    }
    return rows;
}

std::string walksTable(const Graph& graph, int ticks)
{
    struct Row {
        std::string start; ///< The cells before `end`.
        Trail trail;
        EntityId walker;
        int lastSeen = 0;
    };
    CaesarRun city(graph);
    Recorder nobody(Recorder::Mode::Discard);
    std::vector<Row> rows;
    std::vector<std::size_t> rowOfSlot(walkerSlots, std::numeric_limits<std::size_t>::max());
    for (int tick = 0; tick <= ticks; ++tick, city.advance(nobody, nullptr)) {
        for (const Walker& walker : city.walkers()) {
            std::size_t& index = rowOfSlot[walker.slot];
            if (index >= rows.size() || rows[index].walker != walker.id) {
                const int start = std::max(0, tick - 1);
                index = rows.size();
                rows.push_back(
                    {fmt::format("{},{},{},{},{}", walker.slot, idOf(city.town(), *walker.type),
                                 homeSlotOf(city.town(), walker), yesOrNo(tick == 0), start),
                     {{{tick == 0 ? walker.at : walker.home->door.value_or(walker.at), start}}},
                     walker.id});
            }
            rows[index].trail.follow(walker, tick);
            rows[index].lastSeen = tick;
        }
    }
    std::string text = "slot,walker,building,saved,start,end,x,y,moves,gaps\n";
    for (const Row& row : rows) {
        text += fmt::format("{},{},{}\n", row.start,
                            row.lastSeen < ticks ? std::to_string(row.lastSeen + 1) : "",
                            cellsOf(row.trail));
    }
    return text;
}

std::string servicesTable(const Graph& graph, int ticks)
{
    const CaesarRun city = runFor(graph, ticks);
    std::string rows = "building,days\n";
    for (const Site& house : housesOf(city.town())) {
        rows += std::to_string(house.slot);
        for (int index = 0; index < service::Tax; ++index) {
            rows +=
                fmt::format("{}{}", index == 0 ? ',' : ' ', city.cyclesLeft(index)[house.building]);
        }
        rows += '\n';
    }
    return rows;
}

std::string positionsTable(const Graph& graph, int ticks)
{
    const CaesarRun city = runFor(graph, ticks);
    std::string rows = "building,walker,x,y,progress\n";
    for (const Walker& walker : city.walkers()) {
        rows +=
            fmt::format("{},{},{},{},{}\n", homeSlotOf(city.town(), walker),
                        idOf(city.town(), *walker.type), walker.at.x, walker.at.y, walker.progress);
    }
    return rows;
}

} // namespace

std::span<const Table> tables()
{
    static constexpr std::array<Table, 8> all{{{"summary", {}, summaryTable},
                                               {"counts", {}, countsTable},
                                               {"houses", {}, housesTable},
                                               {"tiles", {}, tilesTable},
                                               {"cycles", {}, cyclesTable},
                                               {"walks", 2400, walksTable},
                                               {"services", 800, servicesTable},
                                               {"positions", 0, positionsTable}}};
    return all;
}

} // namespace roam::caesar3
