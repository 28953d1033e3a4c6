#include "app/render/art/rough_ground.h"

#include "app/render/art/pigments.h"
#include "app/render/art/plants.h"

namespace roam::render::art {

using namespace pigment;

void reedyPool(Model& model, RandomStream& random)
{
    Ring bank;
    Ring pool;
    const double radius = random.real(0.3, 0.42);
    const double bulgeDeg = random.real(0, 180);
    for (int angleDeg = 0; angleDeg < 360; angleDeg += 24) {
        const double reach =
            radius * random.real(0.92, 1.05) + Vec{}.around(0.06, 2 * (angleDeg - bulgeDeg)).x;
        bank.push_back(Vec{}.around(reach + 0.07, angleDeg));
        pool.push_back(Vec{}.around(reach, angleDeg));
    }
    model.floor(bank, Colour::rgb(0x5c7a4c));
    model.floor(pool, Colour::rgb(0x6fa9a0));
    for (const double angleDeg : {random.real(180, 270), random.real(-50, 140)}) {
        const Vec clump = Vec{}.around(radius, angleDeg);
        for (const double lean : {-0.08, 0.0, 0.08}) {
            const Vec tip = clump + Vec{lean, -lean, random.real(0.26, 0.44)};
            model.rod(clump + Vec{lean / 3, -lean / 3}, tip, 0.014, lighter(oliveLeaf, 0.15));
            model.rod(tip, tip.up(0.06), 0.024, darkWood);
        }
    }
}

void crag(Model& model, RandomStream& random)
{
    constexpr Colour stone = Colour::rgb(0xbfa47e);
    constexpr std::array<Vec, 8> outline{{{-0.36, -0.52},
                                          {0.36, -0.52},
                                          {0.52, -0.36},
                                          {0.52, 0.36},
                                          {0.36, 0.52},
                                          {-0.36, 0.52},
                                          {-0.52, 0.36},
                                          {-0.52, -0.36}}};
    const double height = random.real(0.5, 0.64);
    Ring foot;
    Ring ledge;
    Ring top;
    for (const Vec corner : outline) {
        foot.push_back(corner * random.real(1, 1.1));
        ledge.push_back((corner * random.real(0.95, 1.02)).up(0.45 * height));
        top.push_back((corner * random.real(0.8, 0.96)).up(height));
    }
    model.loft(foot, ledge, darker(stone, 0.14));
    model.loft(ledge, top, lighter(stone, random.real(0, 0.15)));
}

void rampSteps(Model& model, bool isAlongX)
{
    constexpr int steps = 4;
    model.posed(isAlongX ? Pose::transposed() : Pose{}, [&] {
        for (int step = 0; step < steps; ++step) {
            const Plot tread{-0.5, 1.0 * step / steps - 0.5, 1, 1.0 / steps};
            model.floor(tread.corners(), darker(earth, 0.3));
            model.floor(Plot{tread.x, tread.y, 1, 0.7 * tread.depth}.corners(),
                        lighter(earth, 0.35));
        }
    });
}

void veinedRocks(Model& model, RandomStream& random)
{
    rock(model, {-0.08, -0.08}, random.real(0.3, 0.42), random.next(),
         darker(granite, random.real(0.15, 0.3)));
    for (const double angleDeg : {-35, 125, 45}) {
        rock(model, Vec{}.around(0.32, angleDeg + random.real(-15, 15)), random.real(0.1, 0.17),
             random.next(), colours::mix(terracotta, gold, random.real(0.1, 0.9)));
    }
}

void scrubBushes(Model& model, RandomStream& random)
{
    for (const double angleDeg : {225, 340, 100}) {
        const Vec foot = Vec{}.around(random.real(0.16, 0.3), angleDeg + random.real(-25, 25));
        const double radius = random.real(0.11, 0.18);
        const Colour colour = colours::mix(oliveLeaf, darkLeaf, random.real(0.15, 0.6));
        model.ball(foot + Vec{0.6, -0.6, 0.4} * radius, 0.7 * radius, darker(colour, 0.1));
        model.ball(foot.up(0.55 * radius), radius, colour);
    }
}

} // namespace roam::render::art
