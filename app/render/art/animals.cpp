#include "app/render/art/figures.h"
#include "app/render/art/pigments.h"

namespace roam::render::art {

using namespace pigment;

namespace {

enum class Crest { None, Horns, WideHorns, Antlers, Tusks, Mane, Ruff, Fleece };

/// The proportions of a four-legged animal, in tiles.
struct AnimalShape {
    std::string_view name;
    Colour coat = Colour::rgb(0xa88a68);
    double length = 0.36; ///< From the hips to the shoulders.
    double height = 0.4;  ///< The height of the middle of the body.
    double girth = 0.14;
    Vec neck{0.16, 0, 0.14}; ///< From the shoulders to the raised head.
    double head = 0.085;
    double snout = 0.1;
    double ears = 0.08;
    Vec tail{-0.08, 0, -0.1};
    double tailGirth = 0.022;
    bool paleTail = false;
    Crest crest = Crest::None;
};

constexpr std::array animalShapes{
    AnimalShape{.name = "sheep",
                .coat = marble,
                .length = 0.26,
                .height = 0.36,
                .girth = 0.18,
                .neck = {0.22, 0, 0.1},
                .snout = 0.07,
                .ears = 0.04,
                .crest = Crest::Fleece},
    AnimalShape{.name = "goat",
                .coat = limestone,
                .length = 0.3,
                .girth = 0.12,
                .neck = {0.15, 0, 0.22},
                .head = 0.07,
                .ears = 0.04,
                .tail = {-0.05, 0, 0.1},
                .crest = Crest::Horns},
    AnimalShape{.name = "deer",
                .coat = wood,
                .length = 0.38,
                .height = 0.55,
                .girth = 0.125,
                .neck = {0.16, 0, 0.32},
                .head = 0.07,
                .tail = {-0.04, 0, 0.05},
                .tailGirth = 0.04,
                .paleTail = true,
                .crest = Crest::Antlers},
    AnimalShape{.name = "boar",
                .coat = doorway,
                .length = 0.32,
                .height = 0.3,
                .girth = 0.17,
                .neck = {0.17, 0, -0.01},
                .head = 0.125,
                .snout = 0.15,
                .tailGirth = 0.012,
                .crest = Crest::Tusks},
    AnimalShape{.name = "rabbit",
                .coat = granite,
                .length = 0.08,
                .height = 0.14,
                .girth = 0.1,
                .neck = {0.1, 0, 0.09},
                .head = 0.065,
                .snout = 0.03,
                .ears = 0.19,
                .tail = {-0.02},
                .tailGirth = 0.045,
                .paleTail = true},
    AnimalShape{.name = "wolf",
                .coat = iron,
                .length = 0.42,
                .girth = 0.12,
                .neck = {0.19, 0, 0.09},
                .snout = 0.14,
                .ears = 0.1,
                .tail = {-0.2, 0, -0.16},
                .tailGirth = 0.045},
    AnimalShape{.name = "fox",
                .coat = flame,
                .length = 0.28,
                .height = 0.26,
                .girth = 0.085,
                .neck = {0.13, 0, 0.1},
                .head = 0.07,
                .snout = 0.11,
                .ears = 0.11,
                .tail = {-0.26, 0, -0.02},
                .tailGirth = 0.06,
                .paleTail = true},
    AnimalShape{.name = "horse",
                .coat = darkWood,
                .length = 0.52,
                .height = 0.66,
                .girth = 0.165,
                .neck = {0.26, 0, 0.36},
                .snout = 0.17,
                .tail = {-0.12, 0, -0.36},
                .tailGirth = 0.04,
                .crest = Crest::Mane},
    AnimalShape{.name = "cattle",
                .coat = Colour::rgb(0xa85a32),
                .length = 0.46,
                .height = 0.48,
                .girth = 0.22,
                .neck = {0.27, 0, 0.08},
                .head = 0.115,
                .snout = 0.12,
                .ears = 0.03,
                .tail = {-0.05, 0, -0.3},
                .paleTail = true,
                .crest = Crest::WideHorns},
    AnimalShape{.name = "pig",
                .coat = Colour::rgb(0xf5b2a4),
                .length = 0.28,
                .height = 0.28,
                .girth = 0.17,
                .neck = {0.18, 0, 0.01},
                .head = 0.115,
                .ears = 0.05,
                .tail = {-0.05, 0, 0.06},
                .tailGirth = 0.014},
    AnimalShape{.name = "lion",
                .coat = Colour::rgb(0xe5ac52),
                .length = 0.42,
                .height = 0.46,
                .girth = 0.13,
                .neck = {0.2, 0, 0.15},
                .head = 0.1,
                .ears = 0.02,
                .tail = {-0.22, 0, 0.1},
                .crest = Crest::Ruff},
};

/// Diagonal legs move together.
void legs(Model& model, const AnimalShape& shape, Colour colour, double stride)
{
    const double radius = 0.014 + 0.13 * shape.girth;
    for (const double end : {-1.0, 1.0}) {
        for (const double side : {-1.0, 1.0}) {
            const Vec hip{end * shape.length / 2, side * shape.girth / 2, shape.height};
            const double pace = end * side * stride;
            const Vec foot{hip.x + 0.36 * shape.height * pace * model.wave(), hip.y,
                           radius + 0.05 * std::max(0.0, pace * model.wave(-0.25))};
            model.rod(hip, foot, radius, darker(colour, model.nearness({0, side}) > 0 ? 0.1 : 0.3));
        }
    }
}

void crest(Model& model, const AnimalShape& shape, Vec head, Vec muzzle, double side)
{
    const Vec root = head + Vec{0, 0.035 * side, 0.06};
    if (shape.crest == Crest::Horns) {
        const Vec bend = root + Vec{-0.04, 0.015 * side, 0.14};
        model.rod(root, bend, 0.02, darkWood);
        model.rod(bend, bend + Vec{-0.1, 0.02 * side, 0.02}, 0.015, darkWood);
    } else if (shape.crest == Crest::WideHorns) {
        const Vec bend = root + Vec{0, 0.15 * side, 0.04};
        model.rod(root, bend, 0.024, marble);
        model.rod(bend, bend + Vec{0.05, 0.02 * side, 0.11}, 0.018, marble);
    } else if (shape.crest == Crest::Antlers) {
        const Vec beam{-0.06, 0.13 * side, 0.28};
        model.rod(root, root + beam, 0.013, limestone);
        for (const double along : {0.35, 0.7}) {
            model.rod(root + beam * along, root + beam * along + Vec{0.1, 0, 0.08}, 0.011,
                      limestone);
        }
    } else if (shape.crest == Crest::Tusks) {
        model.rod(muzzle + Vec{-0.02, 0.06 * side}, muzzle + Vec{0.04, 0.09 * side, 0.09}, 0.016,
                  marble);
    }
}

void forequarters(Model& model, const AnimalShape& shape, Colour coat, bool grazing)
{
    const Vec shoulders{shape.length / 2, 0, shape.height + 0.03};
    const Vec head = grazing
                         ? Vec{shoulders.x + shape.neck.x + 0.06, 0, shape.head + 0.7 * shape.snout}
                         : shoulders + shape.neck;
    const Vec muzzle = head + (grazing ? Vec{0.5, 0, -0.9} : Vec{1, 0, -0.35}) * shape.snout;
    const Colour face = shape.crest == Crest::Fleece ? doorway : coat;
    if (shape.crest == Crest::Mane) {
        model.rod(shoulders + Vec{-0.06, 0, 0.13}, head + Vec{-0.05, 0, 0.06}, 0.05,
                  darker(coat, 0.65));
    }
    model.limb(shoulders, head, 0.8 * shape.head, coat);
    model.sorted([&] {
        if (shape.crest == Crest::Ruff) {
            model.ball(head - Vec{0.08, 0, 0.02}, 1.8 * shape.head, darkWood);
        }
        model.ball(head, shape.head, face);
        model.limb((head + muzzle) * 0.5, muzzle, 0.55 * shape.head, face);
        const Vec nose = muzzle + (muzzle - head) * 0.25;
        model.rod(nose, nose, 0.22 * shape.head, darker(face, 0.7));
    });
    for (const double side : {-1.0, 1.0}) {
        const Vec ear = head + Vec{-0.3, 0.55 * side, 0.7} * shape.head;
        model.rod(ear, ear + Vec{-0.25, 0.25 * side, 0.85} * shape.ears, 0.022, darker(face, 0.15));
        crest(model, shape, head, muzzle, side);
    }
}

void trunk(Model& model, const AnimalShape& shape, Colour coat)
{
    const Vec hips{-shape.length / 2, 0, shape.height};
    model.limb(hips, hips + Vec{shape.length, 0, 0.02}, shape.girth, coat);
    if (shape.crest == Crest::Fleece) {
        model.sorted([&] {
            for (const Vec curl : circle({0, 0, shape.height + 0.08}, 0.1, 7)) {
                model.ball({2.1 * curl.x, curl.y, curl.z}, 0.09, coat);
            }
        });
    }
}

void tail(Model& model, const AnimalShape& shape, Colour coat)
{
    const Vec root{-shape.length / 2 - 0.85 * shape.girth, 0, shape.height + 0.35 * shape.girth};
    const Vec tip = root + shape.tail + Vec{0, 0.03 * model.wave()};
    model.limb(root, tip, shape.tailGirth, shape.crest == Crest::Mane ? darker(coat, 0.65) : coat);
    if (shape.paleTail) {
        model.ball(tip, shape.tailGirth, marble);
    }
}

void quadruped(Model& model, const AnimalShape& shape, Colour coat, bool grazing)
{
    const Colour colour = coat.isVisible() ? coat : shape.coat;
    const bool comesNearer = model.nearness({1, 0, 0}) > -0.1;
    const auto end = [&](bool front) {
        front ? forequarters(model, shape, colour, grazing) : tail(model, shape, colour);
    };
    legs(model, shape, colour, grazing ? 0.25 : 1);
    end(!comesNearer);
    trunk(model, shape, colour);
    end(comesNearer);
}

/// It lies just under the surface, and beats its tail.
void fish(Model& model, Colour coat)
{
    const Colour colour = coat.isVisible() ? coat : flame;
    const double beat = 0.07 * model.wave();
    model.floor(circle({}, 0.42), colours::white.withAlpha(0.18));
    model.face({{-0.14, 0, 0.05}, {-0.38, 0.13 + beat, 0.05}, {-0.38, beat - 0.13, 0.05}},
               darker(colour, 0.2));
    model.face({{0.14, 0, 0.05}, {0, 0.19, 0.05}, {0.04, 0, 0.05}, {0, -0.19, 0.05}},
               darker(colour, 0.2));
    model.spotShadow(0.5, 0.16);
    model.limb({-0.18, beat / 3, 0.06}, {0, 0, 0.06}, 0.055, colour);
    model.limb({0, 0, 0.06}, {0.2, 0, 0.06}, 0.09, colour);
}

} // namespace

std::vector<std::string_view> animalNames()
{
    std::vector<std::string_view> names = namesIn(animalShapes);
    names.emplace_back("fish");
    return names;
}

void animal(Model& model, std::size_t spriteIndex, Colour coat, bool grazing)
{
    if (spriteIndex == animalShapes.size()) {
        fish(model, coat);
        return;
    }
    const AnimalShape shape =
        spriteIndex < animalShapes.size() ? animalShapes[spriteIndex] : AnimalShape{};
    model.spotShadow(shape.length + 3 * shape.girth, 2.2 * shape.girth);
    quadruped(model, shape, coat, grazing);
}

void livestock(Model& model, const Pose& pose, std::string_view species, bool grazing, Colour coat)
{
    const auto* const found = std::ranges::find(animalShapes, species, &AnimalShape::name);
    const AnimalShape shape = found != animalShapes.end() ? *found : AnimalShape{};
    model.posed(pose, [&] { quadruped(model, shape, coat, grazing); });
}

} // namespace roam::render::art
