#include "core/modules/city/zeus/designer/pieces.h"

#include "core/modules/city/zeus/plan/appeal.h"

namespace roam::zeus {
namespace {

/// An aim that is a ratio to the number of people becomes a price, at about the ratio of a good
/// block: three jobs for two houses, or three and a half times a house's own cost.
int priceOf(const Site& site, const BuildingFigures& figures)
{
    const int houseCost = settingsOf(site.design()).figuresOf(*site.programme().house).cost;
    switch (site.brief().aim) {
    case Aim::FewestWorkers:
        return figures.employees * houseWorth * 2 / 3 / (site.brief().isElite ? 8 : 1);
    case Aim::LeastCost: return figures.cost * (houseWorth * 2 / 5) / std::max(houseCost, 1);
    case Aim::MostPeople: break;
    }
    return figures.employees;
}

Piece pieceOf(const Site& site, const BuildingType& type, int turn, const AppealFigures& appeal)
{
    const BuildingFigures& figures = settingsOf(site.design()).figuresOf(type);
    Piece piece{.type = &type,
                .turn = turn,
                .footprint = Footprint::of(type, Building::of(type, {}, turn)),
                .price = type.dwelling ? 0 : priceOf(site, figures),
                .cost = figures.cost};
    for (const Tile tile : piece.footprint.tiles) {
        if (!piece.footprint.road.contains(tile)) {
            piece.cells.push_back(site.cellOf(tile));
        }
    }
    const AppealSource source{piece.footprint.tiles, AppealRings::of(appeal, traitsOf(type).shape)};
    TileRect reached = source.rings.count > 0 ? source.tiles.grown(source.rings.count) : TileRect();
    reached.width = (reached.width + Piece::lanes - 1) / Piece::lanes * Piece::lanes;
    piece.appealCorner = site.cellOf(reached.corner());
    piece.appealWidth = reached.width;
    for (const Tile tile : reached) {
        piece.appeal.push_back(static_cast<std::int16_t>(
            std::clamp(source.givenTo(tile), -AppealMap::limit, AppealMap::limit)));
    }
    return piece;
}

} // namespace

Building Piece::at(const Site& site, Cell corner) const
{
    Building building = Building::of(*type, site.tileOf(corner), turn);
    building.vendors = type->usualVendors.empty() ? std::nullopt : site.programme().vendors;
    return building;
}

PieceSet::PieceSet(const Site& site)
{
    const Programme& programme = site.programme();
    const CitySettings& settings = settingsOf(site.design());
    all.push_back({.footprint = {{0, 0, 1, 1}}, .cells = {0}});
    // Houses climb to their level together, so they can count only on what the one below it gives.
    const auto below = static_cast<Level>(indexOf(programme.level) - 1);
    all.push_back(pieceOf(site, *programme.house, 0, settings.model().houseAt(below).appeal));
    for (const BuildingType* type : programme.gardens) {
        Piece piece = pieceOf(site, *type, 0, settings.figuresOf(*type).appeal);
        const auto isAsGood = [&](const Piece& other) {
            return other.appeal == piece.appeal && other.cells == piece.cells &&
                   other.cost <= piece.cost;
        };
        if (std::ranges::none_of(all, isAsGood)) {
            (piece.cells.size() == 1 ? fillers : gardens).push_back(static_cast<int>(all.size()));
            all.push_back(std::move(piece));
        }
    }
    if (fillers.empty() || site.brief().aim == Aim::LeastCost) {
        fillers.push_back(bare);
    }
    for (const BuildingType* type : programme.services) {
        std::vector<int>& turns = services.emplace_back();
        for (int turn = 0; turn < type->distinctTurns(); ++turn) {
            turns.push_back(static_cast<int>(all.size()));
            all.push_back(pieceOf(site, *type, turn, settings.figuresOf(*type).appeal));
            all.back().service = static_cast<int>(services.size()) - 1;
        }
    }
}

} // namespace roam::zeus
