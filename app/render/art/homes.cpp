#include "app/render/art/buildings.h"
#include "app/render/art/kit.h"
#include "app/render/art/plants.h"
#include "app/render/art/props.h"

namespace roam::render::art {

using namespace pigment;

namespace {

// Each level has a roof colour of its own, and is taller or wider than the level before it.
constexpr Colour reedRoof = Colour::rgb(0x9c9a62);
constexpr Colour apartmentRoof = Colour::rgb(0xa8353f);

void hut(Model& m, bool second, Colour /*trim*/)
{
    if (second) {
        roundHut(m, {0.62, 0.75}, 0.36, reedRoof);
        roundHut(m, {1.45, 0.62}, 0.26, reedRoof);
        hearth(m, {1.2, 1.45});
    } else {
        roundHut(m, {0.85, 0.8}, 0.46, reedRoof);
        hearth(m, {1.55, 1.3});
        logPile(m, {0.4, 1.5, 0.3, 0.28}, 2);
    }
}

void shack(Model& m, bool second, Colour /*trim*/)
{
    if (second) {
        shedRoof(m, cabin(m, {0.3, 0.3, 0.85, 1.1}, 0.5, wood), darkWood);
        shedRoof(m, cabin(m, {1.15, 0.4, 0.55, 0.7}, 0.32, darker(wood, 0.1)), darkWood);
        tub(m, {1.55, 1.55}, 0.15, 0.2, water);
    } else {
        shedRoof(m, cabin(m, {0.3, 0.35, 1.3, 0.9}, 0.48, wood), darkWood);
        logPile(m, {1.25, 1.45, 0.48, 0.3}, 3);
        fence(m, {0.2, 1.8}, {0.9, 1.8});
    }
}

/// A one-storey house, with or without a wing. `addRoof` is called with the eaves of each part.
void cottage(Model& m, bool winged, Colour walls, Colour trim, const auto& addRoof)
{
    if (winged) {
        addRoof(hall(m, {0.25, 0.25, 1.5, 0.8}, 0.62, walls, trim));
        addRoof(hall(m, {0.25, 1.1, 0.7, 0.65}, 0.46, walls, trim));
        bush(m, {1.55, 1.55}, 0.2);
    } else {
        addRoof(hall(m, {0.25, 0.27, 1.45, 1.1}, 0.6, walls, trim));
        bush(m, {0.35, 1.68}, 0.18);
        jar(m, {1.45, 1.62});
        jar(m, {1.7, 1.66}, 0.3);
    }
}

void hovel(Model& m, bool second, Colour /*trim*/)
{
    cottage(m, second, mudBrick, darkWood, [&](const Plot& eaves) { thatchedRoof(m, eaves); });
}

void homestead(Model& m, bool second, Colour trim)
{
    const auto block = [&](const Plot& plot, double height) {
        const Plot top = m.box(hall(m, plot, height, marble, trim).inset(-0.025), 0.07, marble);
        m.face(top.inset(0.08).corners(), darker(silver, 0.06));
        return top;
    };
    if (second) {
        jar(m, block({0.2, 0.2, 1.6, 0.8}, 0.72).at(0.8, 0.5), 0.28);
        block({0.2, 1, 0.8, 0.8}, 0.55);
        olive(m, {1.55, 1.55}, 0.72);
    } else {
        block({0.2, 0.2, 0.95, 1.15}, 0.74);
        bush(m, block({1.15, 0.3, 0.65, 0.95}, 0.55).middle(), 0.15);
        flowerBed(m, {0.95, 1.5, 0.85, 0.32}, gold);
    }
}

void tenement(Model& m, bool second, Colour trim)
{
    if (second) {
        gabledRoof(m, hall(m, {0.2, 0.2, 1.6, 1.2}, 1.13, ochre, darkWood), Ridge::AlongX,
                   terracotta, ochre);
        awning(m, {0.95, 1.42, 0.8, 0.4}, 0.45, trim);
    } else {
        hippedRoof(m, hall(m, {0.2, 0.2, 1.05, 1.5}, 1.15, ochre, darkWood));
        shedRoof(m, hall(m, {1.25, 0.35, 0.55, 1.15}, 0.55, ochre, darkWood), terracotta);
        jar(m, {1.65, 1.76}, 0.3);
    }
}

void balcony(Model& m, const Plot& plot, Colour trim)
{
    const Plot deck = m.box(plot, 0.05, marble);
    frontPanel(m, deck, 0.5, deck.width, 0.14, trim);
    for (const double across : {0.15, 0.5, 0.85}) {
        m.ball(deck.at(across, 1).up(0.17), 0.055, leaf);
    }
}

void apartment(Model& m, bool second, Colour trim)
{
    if (second) {
        hippedRoof(m, hall(m, {0.17, 0.17, 1.66, 0.9}, 1.22, rose, marble), apartmentRoof);
        gabledRoof(m, hall(m, {0.17, 1.07, 0.85, 0.75}, 0.85, rose, marble), Ridge::AlongY,
                   apartmentRoof, rose);
        balcony(m, posts(m, {1.06, 1.1, 0.74, 0.4}, 0.6, marble), trim);
    } else {
        hippedRoof(m, hall(m, {0.17, 0.17, 1.66, 1.35}, 1.19, rose, marble), apartmentRoof);
        balcony(m, posts(m, {0.25, 1.54, 1.5, 0.28}, 0.58, marble), trim);
    }
}

void townhouse(Model& m, bool second, Colour trim)
{
    const Scheme scheme{.roof = aegean, .trim = gold, .wall = marble};
    if (second) {
        const Plot block{0.15, 0.15, 1.1, 1.3};
        m.ball(hippedRoof(m, hall(m, block, 1.28, marble, trim), aegean).up(0.05), 0.07, gold);
        hippedRoof(m, hall(m, {1.25, 0.25, 0.6, 1.1}, 0.85, marble, trim), aegean);
        portico(m, {0.2, 1.45, 1, 0.4}, 0.64, scheme);
        cypress(m, {1.65, 1.68}, 0.55);
    } else {
        m.ball(hippedRoof(m, hall(m, {0.15, 0.15, 1.7, 1.25}, 1.25, marble, trim), aegean).up(0.05),
               0.07, gold);
        portico(m, {0.42, 1.4, 1.16, 0.45}, 0.68, scheme);
        bush(m, {1.76, 1.7}, 0.13);
    }
}

/// Lowers a house of two storeys, so that it hides less than one tile of the street behind.
template <auto addPlan>
void lowered(Model& m, bool second, Colour trim)
{
    m.posed({.zAxis = {0, 0, 0.76}}, [&] { addPlan(m, second, trim); });
}

/// Two plans, each either way round.
constexpr int houseVariants = 4;

template <auto addPlan, const Colour& ground>
void houseLevel(Model& m, const Site& site)
{
    constexpr std::array trims{aegean, verdigris, crimson, aegean};
    ground == flagstone ? paving(m, site.plot) : yard(m, site.plot, ground);
    m.posed(site.variant < 2 ? Pose{} : Pose::transposed(),
            [&] { addPlan(m, site.variant % 2 == 1, trims.at(site.variant)); });
}

/// A house of no particular level.
void tiledCottage(Model& m, bool second, Colour trim)
{
    cottage(m, second, marble, trim, [&](const Plot& eaves) {
        gabledRoof(m, eaves, eaves.width > 1 ? Ridge::AlongX : Ridge::AlongY, terracotta, marble);
    });
}

constexpr std::array homeBlueprints{
    Blueprint{"house", 2, 2, houseLevel<tiledCottage, sand>, houseVariants},
    Blueprint{"hut", 2, 2, houseLevel<hut, earth>, houseVariants},
    Blueprint{"shack", 2, 2, houseLevel<shack, earth>, houseVariants},
    Blueprint{"hovel", 2, 2, houseLevel<hovel, earth>, houseVariants},
    Blueprint{"homestead", 2, 2, houseLevel<homestead, sand>, houseVariants},
    Blueprint{"tenement", 2, 2, houseLevel<lowered<tenement>, sand>, houseVariants},
    Blueprint{"apartment", 2, 2, houseLevel<lowered<apartment>, flagstone>, houseVariants},
    Blueprint{"townhouse", 2, 2, houseLevel<lowered<townhouse>, flagstone>, houseVariants},
};

} // namespace

std::span<const Blueprint> homes()
{
    return homeBlueprints;
}

void genericBuilding(Model& model, const Site& site)
{
    const Colour tint = site.tint.isVisible() ? site.tint : slate;
    const double shorter = std::min(site.plot.width, site.plot.depth);
    yard(model, site.plot, flagstone);
    hippedRoof(model,
               hall(model, site.plot.inset(0.2), std::min(0.4 + 0.3 * shorter, 2.0), plaster, tint),
               tint);
}

} // namespace roam::render::art
