/// \file
/// The buildings on the shore. The last row of each layout is in the water, and has no floor.

#include "app/render/art/props.h"
#include "app/render/art/roman/blueprints.h"
#include "app/render/art/roman/fittings.h"
#include "app/render/art/roman/masonry.h"

namespace roam::render::art::roman {

using namespace pigment;

namespace {

void dock(Model& m, const Site& site)
{
    const auto store = [&] {
        paving(m, site.faced(Plot{0, 0, 3, 2}), tufa);
        const Facade facade{.wall = firedBrick, .base = tufa, .storey = 0.6, .arcaded = true};
        for (const double x : {0.18, 1.06, 1.94}) {
            barrelVault(m, block(m, site.faced(Plot{x, 0.18, 0.88, 0.9}), facade), accentOf(site),
                        travertine);
        }
    };
    const auto cargo = [&] {
        const Plot row = site.faced(Plot{0.25, 1.3, 2.5, 0.55});
        m.posed(Pose::at(row.at(0, 0), 0.7), [&] { crates(m, {}); });
        m.posed(Pose::at(row.at(0.78, 0.25), 0.75), [&] { jars(m, {}); });
    };
    const auto quay = [&] {
        const Plot deck = jetty(m, site.faced(Plot{0.1, 1.95, 2.8, 0.95}));
        treadwheelCrane(m, site.faced(Vec{1.7, 2.5, deck.z}), site.faced(Vec{0.8, 2.5, 0.6}), wood);
        for (const double x : {0.25, 2.75}) {
            m.drum(site.faced(Vec{x, 2.78, deck.z}), 0.05, 0.06, 0.16, darkWood);
        }
    };
    site.addRows({store, cargo, quay});
}

/// The keel and bare ribs of a hull that lies along x.
void hullFrame(Model& m, Vec middle)
{
    m.limb(middle - Vec{0.6}, middle + Vec{-0.72, 0, 0.46}, 0.03, darkWood);
    m.limb(middle - Vec{0.6}, middle + Vec{0.6}, 0.03, darkWood);
    for (int rib = -3; rib <= 3; ++rib) {
        const Vec keel = middle + Vec{0.16 * rib};
        const double beam = 0.27 - 0.014 * rib * rib;
        for (const double side : {-beam, beam}) {
            const Vec bilge = keel + Vec{0, 0.8 * side, 0.1};
            m.rod(keel, bilge, 0.02, sand);
            m.rod(bilge, keel + Vec{0, side, 0.34}, 0.02, sand);
        }
    }
    m.limb(middle + Vec{0.6}, middle + Vec{0.74, 0, 0.5}, 0.03, darkWood);
}

void shipyard(Model& m, const Site& site)
{
    const auto shed = [&] {
        yard(m, site.faced(Plot{0, 0, 2, 1}), earth);
        const Plot eaves =
            block(m, site.faced(Plot{0.17, 0.17, 1, 0.62}),
                  {.wall = firedBrick, .base = tufa, .storey = 0.5, .arcaded = true});
        gabledRoof(m, eaves, Ridge::AlongX, accentOf(site), firedBrick);
        logPile(m, site.faced(Plot{1.32, 0.17, 0.52, 0.66}), 3);
    };
    const auto slip = [&] {
        const Plot deck = jetty(m, site.faced(Plot{0.12, 0.98, 1.76, 0.9}));
        m.face(deck.inset(0.08).corners(), darker(wood, 0.25));
        hullFrame(m, deck.middle().up(0.05));
    };
    site.addRows({shed, slip});
}

void wharf(Model& m, const Site& site)
{
    const auto shore = [&] {
        yard(m, site.faced(Plot{0, 0, 2, 1}), sand);
        basket(m, site.faced(Vec{0.35, 0.55}), 0.2, silver);
        const Plot eaves = block(m, site.faced(Plot{0.78, 0.17, 1.05, 0.64}),
                                 {.wall = plaster, .base = aegean, .storey = 0.48});
        hippedRoof(m, eaves, accentOf(site));
    };
    const auto landing = [&] {
        const Vec hull = site.faced(Vec{0.66, 1.55});
        mooredHull(m, hull, 1.1, 0.44, redPlaster);
        m.rod(hull.up(0.22), hull.up(0.95), 0.018, darkWood);
        m.cloth({hull + Vec{-0.28, 0, 0.9}, hull + Vec{0.28, 0, 0.9}, hull + Vec{0.3, 0, 0.42},
                 hull + Vec{-0.3, 0, 0.42}},
                canvas);
        tub(m, jetty(m, site.faced(Plot{1.28, 0.95, 0.56, 0.95})).middle(), 0.14, 0.18, silver);
    };
    site.addRows({shore, landing});
    emblem(m, site.faced(Vec{1.3, 0.5, 1.05}), 0.72, Emblem::Fish, silver);
}
constexpr std::array shoreBlueprints{
    Blueprint{"roman_dock", 3, 3, dock, 1, Orientation::FacesHeading},
    Blueprint{"roman_shipyard", 2, 2, shipyard, 1, Orientation::FacesHeading},
    Blueprint{"roman_wharf", 2, 2, wharf, 1, Orientation::FacesHeading},
};

} // namespace

std::span<const Blueprint> waterfront()
{
    return shoreBlueprints;
}

} // namespace roam::render::art::roman
