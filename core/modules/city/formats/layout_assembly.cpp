#include "core/modules/city/formats/layout_assembly.h"

#include "core/modules/city/formats/layout_finder.h"
#include "core/modules/city/formats/layout_ground.h"

namespace roam {
namespace {

/// The built-in types, with those own types that the buildings have.
Result<city::Catalogue> catalogueFor(const std::vector<FoundBuilding>& buildings,
                                     const city::Catalogue& builtIn)
{
    std::map<std::string_view, const city::BuildingType*> used;
    for (const FoundBuilding& found : buildings) {
        if (used.emplace(found.type->name, found.type).first->second != found.type) {
            return fail(msg("two different types are called \"%1\"", found.type->name));
        }
    }
    std::vector<city::BuildingType> own;
    for (const auto& [name, type] : used) {
        if (!type->isBuiltIn) {
            own.push_back(*type);
        }
    }
    return builtIn.withOwnTypes(own);
}

Message guessText(const FoundBuilding& found)
{
    const city::BuildingType& type = *found.type;
    if (found.isPlaceGuessed) {
        return msg(
            "%1 needs %2 x %3 tiles, which the text does not give it, so its place is a guess",
            type.definiteNoun(), type.width, type.height);
    }
    return type.water
               ? msg("the water does not show which way %1 faces, so its turn is a guess",
                     type.definiteNoun())
               : msg("%1 fits in more than one way, so its turn is a guess", type.definiteNoun());
}

void noteGuesses(const LayoutCells& cells, const FoundBuildings& found, Tile shift,
                 LayoutReading& reading)
{
    constexpr std::size_t mostNotes = 10;
    if (const auto once = std::ranges::count(found.buildings, true, &FoundBuilding::isNamedOnce);
        once > 0) {
        reading.notes.push_back(plural(
            "%n building(s) (is|are) named once, with blanks for the rest of the footprint", once));
    }
    for (const FoundBuilding& each : found.buildings) {
        if (each.isPlaceGuessed || each.isTurnGuessed) {
            reading.guesses.push_back(city::shifted(each.footprint().tiles, shift));
            if (reading.guesses.size() <= mostNotes) {
                reading.notes.push_back(
                    Error{guessText(each), cells.grid().placeOf(each.sign)}.text());
            }
        }
    }
    if (reading.guesses.size() > mostNotes) {
        reading.notes.push_back(plural("the place or turn of %n more building(s) is a guess",
                                       reading.guesses.size() - mostNotes));
    }
    if (found.unusedDetails > 0) {
        reading.notes.push_back(plural(
            "%n \"# building\" comment(s) (does|do) not match the grid, and (is|are) not used",
            found.unusedDetails));
    }
    reading.needsReview = !reading.guesses.empty() || found.unusedDetails > 0;
}

} // namespace

Preamble Preamble::of(const LayoutGrid& grid, const city::Catalogue& map)
{
    std::vector<Message> notes;
    LayoutDirectives directives =
        LayoutDirectives::read(grid, map, [&](const Message& note) { notes.push_back(note); });
    Result<city::Catalogue> catalogue = map.withOwnTypes(directives.types);
    if (!catalogue) {
        notes.push_back(msg("the \"# type\" comments are not used: %1", catalogue.error().text()));
        catalogue = map.withOwnTypes({});
    }
    return {std::move(directives), std::move(*catalogue), std::move(notes)};
}

Result<LayoutReading> assembleLayout(const LayoutCells& cells, const FoundBuildings& found,
                                     const Preamble& preamble)
{
    Result<city::Catalogue> catalogue = catalogueFor(found.buildings, preamble.catalogue);
    if (!catalogue) {
        return fail(catalogue.error());
    }
    FoundGround ground = findGround(cells, found.buildings, *catalogue);
    city::Layout layout{.land = std::move(ground.land),
                        .roads = std::move(ground.roads),
                        .catalogue =
                            std::make_shared<const city::Catalogue>(std::move(*catalogue))};
    std::ranges::transform(found.buildings, std::back_inserter(layout.buildings),
                           &FoundBuilding::building);
    std::ranges::sort(layout.buildings, {}, &city::Building::at);
    layout.types = city::ownTypesIn(layout);

    const Tile shift = Tile() - ground.bounds.corner();
    LayoutReading reading{.layout = city::cropped(std::move(layout), ground.bounds),
                          .settings = preamble.directives.settings,
                          .place = preamble.directives.place,
                          .notes = preamble.notes};
    noteGuesses(cells, found, shift, reading);
    std::ranges::move(ground.notes, std::back_inserter(reading.notes));
    for (const Tile strip : ground.addedStrips) {
        reading.guesses.push_back(TileRect::of(strip + shift));
    }
    for (const Misfit& misfit : found.misfits) {
        for (const Tile tile : misfit.tiles) {
            reading.gaps.push_back({tile + shift, excerptOf(cells.grid().at(tile))});
        }
    }
    if (shift != Tile()) {
        reading.notes.push_back(msg("to make room, the text's first cell is at %1", shift.text()));
    }
    if (const auto& place = reading.place;
        place && (place->corner.x + reading.layout.width > place->mapWidth ||
                  place->corner.y + reading.layout.height > place->mapHeight)) {
        reading.notes.push_back(
            msg("the grid does not fit at its \"# origin\", which is not used"));
        reading.place.reset();
    }
    return reading;
}

Message misfitText(const LayoutCells& cells, const Misfit& misfit)
{
    const LayoutGrid& grid = cells.grid();
    const city::BuildingType& type = *cells.at(misfit.first).type;
    const Tile flaw = misfit.flaw;
    if (type.sells || flaw == misfit.first) {
        return msg("vendors go on the plots of an agora, beside its road, and one of each sort");
    }
    if (cells.bounds().contains(flaw) && grid.rows[flaw.y].cells.empty()) {
        return msg("%1 that starts here is cut by line %2: an empty line "
                   "inside the grid is a row of grass",
                   type.definiteNoun(), grid.rows[flaw.y].line);
    }
    return msg("%1 that starts here is %2 x %3 tiles, but row %4, column %5 is "
               "not a free \"%6\"",
               type.definiteNoun(), type.width, type.height, flaw.y, flaw.x, grid.at(misfit.first));
}

Message unknownSignText(std::string_view sign, std::string_view legendName,
                        const city::Catalogue& catalogue)
{
    if (!legendName.empty()) {
        return catalogue.unknownType(legendName);
    }
    return msg("unknown sign \"%1\"; say what it is in a legend line, such as \"# %1 = park\", or "
               "start the line with # if it is no row",
               excerptOf(sign));
}

} // namespace roam
