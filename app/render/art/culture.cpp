#include "app/render/art/buildings.h"
#include "app/render/art/kit.h"
#include "app/render/art/plants.h"

namespace roam::render::art {

using namespace pigment;

namespace {

/// Rows of seats that rise outwards round `middle`, between two angles.
void tiers(Model& m, Vec middle, double inner, int rows, double fromDeg, double toDeg)
{
    constexpr double tread = 0.27;
    constexpr double riser = 0.17;
    constexpr int wedges = 12;
    const double wedgeDeg = (toDeg - fromDeg) / wedges;
    std::vector<std::pair<double, Tile>> seats;
    seats.reserve(static_cast<std::size_t>(wedges) * rows);
    for (const Tile seat : TileRect{0, 0, wedges, rows}) {
        const double angleDeg = fromDeg + (seat.x + 0.5) * wedgeDeg;
        seats.emplace_back(m.nearness(Vec{}.around(inner + (seat.y + 0.5) * tread, angleDeg)),
                           seat);
    }
    std::ranges::sort(seats);
    for (const auto& [nearness, seat] : seats) {
        const double radius = inner + seat.y * tread;
        const double startDeg = fromDeg + seat.x * wedgeDeg;
        const Ring bottom{middle.around(radius, startDeg), middle.around(radius + tread, startDeg),
                          middle.around(radius + tread, startDeg + wedgeDeg),
                          middle.around(radius, startDeg + wedgeDeg)};
        Ring top = bottom;
        for (Vec& corner : top) {
            corner.z += riser * (seat.y + 1);
        }
        m.loft(bottom, top, seat.y % 2 == 0 ? marble : plaster);
    }
}

/// Adds a spectator or an athlete, who is too small to need a face.
void onlooker(Model& m, Vec foot, int index)
{
    m.limb(foot.up(0.08), foot.up(0.18), 0.07, colours::category(index));
    m.ball(foot.up(0.33), 0.055, skin);
}

void gymnasium(Model& m, const Site& site)
{
    const Scheme scheme{.trim = flame};
    yard(m, site.plot, sand);
    m.floor(circle({1.9, 1.9}, 0.8), marble);
    m.floor(circle({1.9, 1.9}, 0.72), lighter(terracotta, 0.35));
    stoa(m, {0.12, 0.12, 2.76, 0.75}, 0.8, scheme);
    stoa(m, {0.12, 0.95, 0.7, 1.9}, 0.7, scheme);
    m.posed(Pose::at({1.75, 2}, 1.5), [&] { onlooker(m, {}, 0); });
    m.posed(Pose::at({2.1, 1.8}, 1.5), [&] { onlooker(m, {}, 6); });
    m.rod({2.35, 2.72, 0.1}, {2.75, 2.72, 0.1}, 0.02, basalt);
    m.ball({2.35, 2.72, 0.1}, 0.08, basalt);
    m.ball({2.75, 2.72, 0.1}, 0.08, basalt);
}

void college(Model& m, const Site& site)
{
    yard(m, site.plot, lawn);
    paving(m, {0.45, 1.9, 1.2, 1.1});
    const Vec peak = temple(m, {0.15, 0.15, 1.8, 2.15}, 1.05, {.roof = aegean, .trim = gold});
    emblem(m, peak.up(0.3), 0.6, Emblem::Owl, marble);
    olive(m, {2.45, 0.9}, 1.2);
    bench(m, {2, 1.8, 0.8, 0.24});
    bench(m, {2, 2.5, 0.8, 0.24});
}

void podium(Model& m, const Site& site)
{
    paving(m, site.plot);
    const Plot stage = steps(m, {0.15, 0.15, 1.4, 1.3}, 3);
    const Plot screen{stage.x, stage.y, stage.width, 0.16, stage.z};
    frontPanel(m, screen.up(0.15), 0.5, 0.62, 0.85, aegean);
    column(m, screen.at(0.08, 0.5), 1);
    column(m, screen.at(0.92, 0.5), 1);
    m.box(screen.up(1), 0.15, marble);
    m.box(m.box(Plot::around(stage.at(0.5, 0.7), 0.11), 0.36, wood).inset(-0.05), 0.05, darkWood);
    bench(m, {0.35, 1.62, 1, 0.22});
    bush(m, {1.75, 0.6}, 0.16);
}

void dramaSchool(Model& m, const Site& site)
{
    paving(m, site.plot);
    const Vec ridge = hippedRoof(m, hall(m, {0.2, 0.2, 2.6, 1.25}, 1.4, rose, tyrian), tyrian);
    emblem(m, ridge.up(0.4), 0.8, Emblem::Mask, marble);
    const Plot stage = m.box({0.5, 1.45, 1.7, 1.05}, 0.2, wood);
    frontPanel(m, {0.5, 1.45, 1.7, 0.02, 0.2}, 0.5, 1.6, 0.8, crimson);
    m.posed(Pose::at(stage.at(0.5, 0.7), 1.5), [&] { onlooker(m, {}, 1); });
    cypress(m, {2.65, 2.1}, 0.65);
}

void theatre(Model& m, const Site& site)
{
    const Vec middle{2.55, 2.55};
    paving(m, site.plot);
    m.floor(circle(middle, 0.98), crimson);
    m.floor(circle(middle, 0.88), sand);
    tiers(m, middle, 1.05, 5, 115, 335);
    m.sorted([&] {
        for (int index = 0; index < 16; ++index) {
            const int row = index * 3 % 5;
            onlooker(m, middle.around(1.18 + 0.27 * row, 135 + 11.8 * index).up(0.17 * (row + 1)),
                     index);
        }
    });
    m.posed(Pose::at(middle, 1, -45), [&] {
        const Plot stage = m.box({-1.15, 1.2, 2.3, 0.8}, 0.22, wood);
        colonnade(m, stage.at(0.05, 0.85), stage.at(0.95, 0.85), 0.6);
        const Plot beam = m.box({-1.15, 1.78, 2.3, 0.2, 0.82}, 0.13, tyrian);
        emblem(m, beam.middle().up(0.15), 0.6, Emblem::Mask, gold);
    });
}

void stadium(Model& m, const Site& site)
{
    const auto oval = [&](double radius, Colour colour) {
        Ring outline;
        for (int angleDeg = -90; angleDeg <= 90; angleDeg += 10) {
            outline.push_back(Vec{7.9, 2.5}.around(radius, angleDeg));
            outline.insert(outline.begin(), Vec{2.5, 2.5}.around(radius, 180 - angleDeg));
        }
        m.floor(outline, colour);
    };
    yard(m, site.plot, sand);
    for (const double radius : {1.5, 1.15, 0.8}) {
        oval(radius, marble);
        oval(radius - 0.04, lighter(terracotta, 0.25));
    }
    oval(0.45, lawn);
    tiers(m, {2.5, 2.5}, 1.55, 3, 90, 270);
    for (int row = 2; row >= 0; --row) {
        const Plot seats = m.box({2.5, 0.68 - 0.27 * row, 6.6, 0.27}, 0.17 * (row + 1), marble);
        for (int index = 0; index < 9; ++index) {
            onlooker(m, seats.at((index + 0.2 + 0.3 * ((index + row) % 3)) / 9, 0.5),
                     index + 3 * row);
        }
    }
    for (const double x : {2.6, 7.8}) {
        m.ball(column(m, {x, 2.5}, 0.9).up(0.1), 0.12, gold);
    }
    m.box({2.5, 4.05, 6.6, 0.27}, 0.17, marble);
    m.box({2.5, 4.32, 6.6, 0.27}, 0.34, marble);
    flag(m, {9.6, 0.4}, 1.7, crimson);
    flag(m, {9.6, 4.6}, 1.7, aegean);
}

void bibliotheke(Model& m, const Site& site)
{
    paving(m, site.plot);
    const Vec ridge = hippedRoof(m, hall(m, {0.2, 0.2, 1.6, 1.15}, 1.3, limestone, slate), slate);
    emblem(m, ridge.up(0.3), 0.65, Emblem::Scroll, plaster);
    portico(m, {0.4, 1.35, 1.2, 0.45}, 0.72, {.roof = slate, .trim = crimson});
}

void university(Model& m, const Site& site)
{
    paving(m, site.plot);
    const Plot roof = flatRoof(m, hall(m, {0.25, 0.25, 2.5, 1.9}, 1.35, marble, aegean), marble);
    dome(m, m.drum(roof.middle(), 0.72, 0.72, 0.25, marble), 0.68, aegean);
    portico(m, {0.7, 2.15, 1.6, 0.6}, 0.9, {.roof = aegean, .trim = gold});
    bush(m, {0.35, 2.6}, 0.18);
    bush(m, {2.65, 2.6}, 0.18);
}

void observatory(Model& m, const Site& site)
{
    paving(m, site.plot);
    m.floor(circle({4.05, 4.05}, 0.72), gold);
    m.floor(circle({4.05, 4.05}, 0.64), night);
    const Vec terrace =
        m.drum(m.drum({2.1, 2.1}, 1.9, 1.9, 0.15, limestone), 1.7, 1.7, 0.15, marble);
    const Vec wall = m.drum(terrace, 1.25, 1.2, 1.6, plaster);
    for (const double angleDeg : {-10, 45, 100}) {
        m.rod(terrace.around(1.22, angleDeg).up(angleDeg == 45 ? 0.15 : 0.8),
              terrace.around(1.22, angleDeg).up(angleDeg == 45 ? 0.6 : 1.1),
              angleDeg == 45 ? 0.16 : 0.08, doorway);
    }
    const Vec cornice = m.drum(wall, 1.33, 1.33, 0.14, gold);
    dome(m, cornice, 1.18, night);
    for (const Vec star : {Vec{0.2, 0.95, 0.5}, {0.85, 0.6, 0.4}, {0.35, 0.45, 0.95}}) {
        emblem(m, cornice + star, 0.28, Emblem::Star, gold);
    }
    m.limb(cornice + Vec{0.65, -0.1, 0.85}, cornice + Vec{1.15, -0.55, 1.5}, 0.13, bronze);
    cypress(m, {4.5, 0.6});
    cypress(m, {0.6, 4.5});
    emblem(m, column(m, {4.05, 4.05}, 0.5).up(0.4), 0.85, Emblem::Globe, gold);
}

void inventorsWorkshop(Model& m, const Site& site)
{
    yard(m, site.plot, earth);
    gabledRoof(m, hall(m, {0.2, 0.2, 1.6, 2}, 1.05, ochre, darkWood), Ridge::AlongY, darkWood,
               ochre);
    emblem(m, {1, 2.25, 1.3}, 0.85, Emblem::Gear, gold);
    smoke(m, m.box({1.85, 0.35, 0.4, 0.4}, 1.9, brick).middle());
    const Vec jib{2.7, 2.3, 1.7};
    for (const Vec foot : {Vec{2.1, 1.2}, {2.8, 1.2}}) {
        m.limb(foot, jib, 0.035, wood);
    }
    m.rod(jib, jib.up(-1), 0.01, doorway);
    m.box(Plot::around(jib.up(-1.25), 0.17), 0.28, granite);
    m.box({0.4, 2.5, 1.1, 0.3}, 0.25, wood);
}

void laboratory(Model& m, const Site& site)
{
    paving(m, site.plot, lighter(granite, 0.45));
    const Plot roof =
        flatRoof(m, hall(m, {0.25, 0.25, 3.5, 1.9}, 1.25, limestone, verdigris), limestone);
    dome(m, roof.at(0.25, 0.5), 0.65, verdigris);
    smoke(m, m.drum(roof.at(0.6, 0.35), 0.18, 0.13, 0.9, brick));
    dome(m, roof.at(0.82, 0.55), 0.4, verdigris);
    const Vec still = m.drum({2.9, 3}, 0.45, 0.45, 0.3, brick).up(0.45);
    const Vec vat = m.drum({1, 3.1}, 0.42, 0.45, 0.45, wood);
    m.face(circle(vat, 0.37), Colour::rgb(0x7fe08a));
    m.ball(still, 0.45, terracotta);
    m.limb(still.up(0.45), still.up(0.85), 0.09, terracotta);
    m.limb(still.up(0.85), vat.up(0.35), 0.045, terracotta);
}

void museum(Model& m, const Site& site)
{
    const Scheme scheme{.roof = slate, .trim = crimson, .wall = marble};
    paving(m, site.plot);
    const Plot base = steps(m, {0.2, 0.2, 5.6, 3.7}, 2);
    stoa(m, {0.45, 0.9, 1.5, 1.5, base.z}, 1.15, scheme);
    const Plot roof =
        flatRoof(m, hall(m, {1.8, 0.45, 2.4, 2.4, base.z}, 2, marble, crimson), marble);
    dome(m, m.drum(roof.middle(), 1, 1, 0.25, marble), 0.95, terracotta);
    stoa(m, {4.2, 0.9, 1.5, 1.5, base.z}, 1.15, scheme);
    portico(m, {1.8, 2.85, 2.4, 0.85, base.z}, 1.3, scheme);
    statue(m, {0.9, 4.9}, 1.1);
    pool(m, {2, 4.4, 2, 1.2});
    statue(m, {5.1, 4.9}, 1.1, verdigris);
}

constexpr std::array cultureBlueprints{
    Blueprint{"gymnasium", 3, 3, gymnasium},
    Blueprint{"college", 3, 3, college},
    Blueprint{"podium", 2, 2, podium},
    Blueprint{"drama_school", 3, 3, dramaSchool},
    Blueprint{"theatre", 5, 5, theatre},
    Blueprint{"stadium", 10, 5, stadium},
    Blueprint{"bibliotheke", 2, 2, bibliotheke},
    Blueprint{"university", 3, 3, university},
    Blueprint{"observatory", 5, 5, observatory},
    Blueprint{"inventors_workshop", 3, 3, inventorsWorkshop},
    Blueprint{"laboratory", 4, 4, laboratory},
    Blueprint{"museum", 6, 6, museum},
};

} // namespace

std::span<const Blueprint> culture()
{
    return cultureBlueprints;
}

} // namespace roam::render::art
