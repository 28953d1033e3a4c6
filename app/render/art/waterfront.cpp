#include "app/render/art/buildings.h"
#include "app/render/art/kit.h"
#include "app/render/art/props.h"

namespace roam::render::art {

using namespace pigment;

namespace {

void fishery(Model& m, const Site& site)
{
    const auto shore = [&] {
        yard(m, site.faced(Plot{0, 0, 2, 1}), sand);
        const Plot eaves = cabin(m, site.faced(Plot{0.17, 0.17, 1, 0.7}), 0.55, lighter(wood, 0.3));
        gabledRoof(m, eaves, Ridge::AlongX, aegean, wood);
        basket(m, site.faced(Vec{1.6, 0.5}), 0.24, silver);
    };
    const auto landing = [&] {
        const Plot deck = jetty(m, site.faced(Plot{0.15, 0.95, 0.6, 0.95}));
        tub(m, deck.middle(), 0.14, 0.18, silver);
        const Vec boatMiddle = site.faced(Vec{1.38, 1.55});
        mooredHull(m, boatMiddle, 1.1, 0.45, aegean);
        m.rod(boatMiddle.up(0.22), boatMiddle.up(1), 0.018, darkWood);
        m.cloth({boatMiddle.up(1), boatMiddle.up(0.36), boatMiddle + Vec{0.48, 0, 0.36}}, marble);
    };
    site.addRows({shore, landing});
    emblem(m, site.faced(Vec{0.67, 0.52, 1.1}), 0.75, Emblem::Fish, silver);
}

void urchinQuay(Model& m, const Site& site)
{
    const Colour spines = darker(tyrian, 0.15);
    const auto shore = [&] {
        yard(m, site.faced(Plot{0, 0, 2, 1}), sand);
        thatchedRoof(m, cabin(m, site.faced(Plot{0.22, 0.2, 0.85, 0.62}), 0.5, plaster));
        basket(m, site.faced(Vec{1.58, 0.5}), 0.24, spines);
    };
    const auto landing = [&] {
        const Plot deck = jetty(m, site.faced(Plot{0.15, 0.95, 1.7, 0.8}));
        for (const double across : {0.2, 0.5, 0.8}) {
            emblem(m, tub(m, deck.at(across, 0.55), 0.2, 0.14, water).up(0.08), 0.36,
                   Emblem::Urchin, spines);
        }
    };
    site.addRows({shore, landing});
    emblem(m, site.faced(Vec{0.65, 0.51, 1.15}), 0.72, Emblem::Urchin, lighter(tyrian, 0.2));
}

void trireme(Model& m, Vec middle)
{
    const auto oars = [&](double side) {
        for (int oar = -4; oar <= 4; ++oar) {
            m.rod(middle + Vec{0.17 * oar, 0.19 * side, 0.16},
                  middle + Vec{0.17 * oar - 0.08, 0.38 * side}, 0.014, sand);
        }
    };
    oars(-1);
    m.limb(middle + Vec{1, 0, 0.04}, middle + Vec{1.36, 0, 0.04}, 0.04, gold);
    mooredHull(m, middle, 2.5, 0.46, doorway);
    m.limb(middle + Vec{-1.15, 0, 0.22}, middle + Vec{-1.3, 0, 0.5}, 0.045, crimson);
    m.limb(middle + Vec{-1.3, 0, 0.5}, middle + Vec{-1.15, 0, 0.7}, 0.035, gold);
    m.limb(middle + Vec{1.15, 0, 0.22}, middle + Vec{1.24, 0, 0.48}, 0.04, crimson);
    oars(1);
    m.rod(middle.up(0.23), middle.up(1.5), 0.025, darkWood);
    const auto sailAt = [&](int seam, double z) {
        return middle + Vec{0.2, -0.12} * (seam - 2.5) + Vec{0, 0, z};
    };
    for (int seam = 0; seam < 5; ++seam) {
        m.cloth(
            {sailAt(seam, 0.6), sailAt(seam + 1, 0.6), sailAt(seam + 1, 1.35), sailAt(seam, 1.35)},
            seam % 2 == 0 ? crimson : marble);
    }
    m.rod(sailAt(0, 1.35), sailAt(5, 1.35), 0.022, darkWood);
}

void triremeWharf(Model& m, const Site& site)
{
    const auto shore = [&] {
        paving(m, site.faced(Plot{0, 0, 3, 2}), limestone);
        gabledRoof(m, hall(m, site.faced(Plot{0.2, 0.2, 1.7, 1.1}), 0.75, limestone, crimson),
                   Ridge::AlongX, slate, limestone);
        logPile(m, site.faced(Plot{2.15, 0.25, 0.66, 1.1}), 3);
    };
    site.addRows({shore, [&] { jetty(m, site.faced(Plot{0.1, 1.7, 2.8, 0.5})); },
                  [&] { trireme(m, site.faced(Vec{1.5, 2.6})); }});
}

void pier(Model& m, const Site& site)
{
    const auto warehouse = [&] {
        paving(m, site.faced(Plot{0, 0, 4, 4}), limestone);
        const Plot eaves = hall(m, site.faced(Plot{0.25, 0.25, 3.5, 1.35}), 1, plaster, aegean);
        flag(m, hippedRoof(m, eaves, aegean), 0.75, gold);
    };
    const auto cargo = [&] {
        const Plot bays = site.faced(Plot{0.3, 2.2, 3.4, 1.5});
        crates(m, bays.at(0, 0));
        logPile(m, {0.35, bays.y + 0.95, 0.8, 0.55}, 4);
        basket(m, bays.at(0.45, 0.2), 0.25, wheat);
        blockPile(m, {2.75, bays.y, 0.9, 0.5}, 2, 0.26, marble);
        jars(m, bays.at(0.76, 0.65));
    };
    const auto quay = [&] {
        yard(m, site.faced(Plot{1, 3.9, 2, 1.1}), limestone);
        const Plot deck = jetty(m, site.faced(Plot{1.08, 4.3, 1.84, 1.6}));
        const Vec mast = site.faced(Vec{1.45, 5.1, deck.z});
        const Vec jib = site.faced(Vec{2.3, 5.55, 1.7});
        m.limb(mast, mast.up(1.3), 0.05, darkWood);
        m.limb(mast.up(0.45), jib, 0.035, wood);
        m.rod(mast.up(1.3), jib, 0.01, doorway);
        m.box(Plot::around(jib.up(-1), 0.16), 0.28, ochre);
        m.rod(jib, jib.up(-0.72), 0.01, doorway);
        for (const double x : {1.2, 2.8}) {
            m.drum(site.faced(Vec{x, 5.78, deck.z}), 0.05, 0.06, 0.16, darkWood);
        }
    };
    site.addRows({warehouse, cargo, quay});
}

constexpr std::array waterfrontBlueprints{
    Blueprint{"fishery", 2, 2, fishery, 1, Orientation::FacesHeading},
    Blueprint{"urchin_quay", 2, 2, urchinQuay, 1, Orientation::FacesHeading},
    Blueprint{"trireme_wharf", 3, 3, triremeWharf, 1, Orientation::FacesHeading},
    Blueprint{"pier", 4, 6, pier, 1, Orientation::FacesHeading},
};

} // namespace

std::span<const Blueprint> waterfront()
{
    return waterfrontBlueprints;
}

} // namespace roam::render::art
