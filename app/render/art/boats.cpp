#include "app/render/art/figures.h"
#include "app/render/art/pigments.h"

namespace roam::render::art {

using namespace pigment;

namespace {

constexpr double deckHeight = 0.3;
constexpr Vec mastFoot{0.3, 0, deckHeight};
constexpr Vec masthead{0.3, 0, 2.9};

/// The hull's outline at a height, with its length and its beam scaled.
Ring waterline(double length, double beam, double z)
{
    constexpr std::array<Point, 6> starboard{
        {{-1.4, 0.26}, {-0.9, 0.42}, {-0.2, 0.48}, {0.45, 0.42}, {1.05, 0.24}, {1.55, 0}}};
    Ring outline;
    for (const auto [x, y] : starboard) {
        outline.push_back({x * length, y * beam, z});
        outline.insert(outline.begin(), {x * length, -y * beam, z});
    }
    return outline;
}

void hull(Model& model, Colour stripe)
{
    for (const double side : {-1.0, 1.0}) {
        model.floor({{1.5, 0}, {0.6, 0.52 * side}, {-1.9, 0.8 * side}, {-0.4, 0.4 * side}},
                    spray.withAlpha(0.45));
    }
    model.floor(waterline(1, 1.02, 0), spray.withAlpha(0.8));
    model.loft(waterline(0.88, 0.78, 0), waterline(0.97, 0.95, 0.2), marble);
    model.loft(waterline(0.97, 0.95, 0.2), waterline(1, 1, deckHeight), darker(stripe, 0.15));
    model.face(waterline(0.95, 0.86, deckHeight), lighter(wood, 0.35));
    model.face(Plot{-1.15, -0.2, 0.75, 0.4, deckHeight}.corners(), darkWood);
    model.sorted([&] {
        model.box({-0.35, -0.2, 0.55, 0.4, deckHeight}, 0.13, marble);
        model.limb({-0.95, 0, deckHeight + 0.05}, {-0.95, 0, deckHeight + 0.2}, 0.08, crimson);
        model.ball({-0.95, 0, deckHeight + 0.38}, 0.07, skin);
    });
}

/// Adds a triangular sail that bulges to leeward, built from upright panels.
void sail(Model& model, Vec tack, Vec clew, Vec head, Vec belly, Colour colour)
{
    constexpr int panels = 4;
    constexpr int courses = 4;
    const auto at = [&](int panel, int course) {
        const double aft = 1.0 * panel / panels;
        const double up = 1.0 * course / courses;
        const Vec foot = tack + (clew - tack) * aft;
        const double roach = 1 - up * (0.7 + 0.3 * up);
        return tack + (head - tack) * up + (foot - tack) * roach +
               belly * (4 * aft * (1 - 0.75 * aft) * (1 - up) * (0.8 + 1.2 * up));
    };
    for (int panel = 0; panel < panels; ++panel) {
        Ring outline;
        for (int course = 0; course <= courses; ++course) {
            outline.push_back(at(panel + 1, course));
            outline.insert(outline.begin(), at(panel, course));
        }
        model.cloth(outline, colour);
    }
}

} // namespace

void boat(Model& model, Colour sailColour, double twaDeg)
{
    const Colour tint = sailColour.isVisible() ? sailColour : crimson;
    model.spotShadow(2.7, 0.9);
    hull(model, tint);
    // Starboard is +y. Sails lie to leeward, eased further as the wind comes aft, and the rig
    // heels most when close-hauled. Head to wind they hang nearly flat.
    const double leeward = twaDeg > 0 ? 1 : -1;
    const double drive = std::min(1.0, std::abs(twaDeg) / 40);
    const double boomDeg = std::abs(twaDeg) * 0.42;
    const double heel = 0.16 * drive * (1 - std::abs(twaDeg) / 180);
    const Vec belly = Vec{}.around(0.05 + 0.1 * drive, leeward * (90 - boomDeg));
    model.posed({{}, {1, 0, 0}, {0, 1, 0}, {0, leeward * heel, 1}}, [&] {
        model.sorted([&] {
            const Vec gooseneck = mastFoot.up(0.4);
            const Vec clew = gooseneck.around(1.6, 180 - leeward * boomDeg);
            const Vec stem{1.45, 0, deckHeight + 0.08};
            model.rod(mastFoot, masthead.up(0.1), 0.028, darkWood);
            model.rod(gooseneck, clew, 0.024, darkWood);
            sail(model, gooseneck, clew, masthead, belly, lighter(tint, 0.08));
            sail(model, stem, stem.around(1.1, 180 - leeward * 0.9 * boomDeg).up(0.15),
                 masthead + Vec{0.08, 0, -0.35}, belly, marble);
        });
    });
}

} // namespace roam::render::art
