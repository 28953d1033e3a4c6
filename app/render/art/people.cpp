#include "app/render/art/roman/people.h"

#include "app/render/art/figures.h"
#include "app/render/art/kit.h"
#include "app/render/art/person.h"

namespace roam::render::art {

using namespace pigment;

namespace {

constexpr Vec headMiddle{0, 0, 0.99};

void waterJar(Model& model)
{
    jar(model, {0, 0.2, 0.8}, 0.48, terracotta);
    model.rod({0, 0.2, 1.29}, {0, 0.2, 1.29}, 0.045, water);
}

void javelin(Model& model)
{
    model.rod({-0.45, 0.26, 0.55}, {0.55, 0.26, 0.75}, 0.018, wood);
    model.rod({0.55, 0.26, 0.75}, {0.66, 0.26, 0.77}, 0.026, iron);
}

void spearAndShield(Model& model)
{
    staff(model, 1.38, darkWood);
    model.drum({grip.x, grip.y, 1.34}, 0.04, 0, 0.2, iron);
    model.posed({{0.08, -0.21, 0.58}, {0.94, 0.34, 0}, {0, 0, 1}, {0.34, -0.94, 0}},
                [&] { model.loft(circle({}, 0.24, 14), circle({0, 0, 0.06}, 0.17, 14), gold); });
}

void hammerAndLadder(Model& model)
{
    const Vec foot{-0.42, -0.22, 0.36};
    const Vec length{0.85, 0, 0.1};
    const Vec rung{-0.02, 0, 0.18};
    model.rod(foot, foot + length, 0.018, wood);
    model.rod(foot + rung, foot + rung + length, 0.018, wood);
    for (const double along : {0.1, 0.3, 0.5, 0.7, 0.9}) {
        model.rod(foot + length * along, foot + length * along + rung, 0.014, wood);
    }
    hold(model, Emblem::Hammer, iron, 0.36);
}

void handcart(Model& model)
{
    for (const double side : {-0.18, 0.18}) {
        model.rod({0.2, side, 0.52}, {0.45, 0.9 * side, 0.36}, 0.016, darkWood);
        model.posed({{0.56, side, 0.14}, {1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
                    [&] { model.sheet(circle({}, 0.14, 12), darkWood); });
    }
    model.box({0.36, -0.16, 0.42, 0.32, 0.2}, 0.18, wood);
    model.ball({0.47, 0.05, 0.5}, 0.085, flame);
    model.ball({0.58, -0.06, 0.51}, 0.085, leaf);
    model.ball({0.69, 0.05, 0.5}, 0.08, crimson);
}

void sceptre(Model& model)
{
    staff(model, 1.2, gold);
    emblem(model, grip.up(0.68), 0.32, Emblem::Star, gold);
}

constexpr std::array greekWalkers{
    Person{.name = "water_carrier", .prop = waterJar, .hand = {0.06, 0.3, 0.95}},
    Person{.name = "healer",
           .prop = [](Model& m) { hold(m, Emblem::Cross, marble, 0.38); },
           .robed = true},
    Person{.name = "clerk",
           .prop = [](Model& m) { hold(m, Emblem::Coin, gold, 0.36); },
           .hat = Hat::Cap},
    Person{.name = "competitor", .prop = javelin, .hat = Hat::Wreath},
    Person{.name = "philosopher",
           .prop = [](Model& m) { staff(m, 1, darkWood); },
           .robed = true,
           .bearded = true,
           .hair = whiteHair},
    Person{.name = "athlete",
           .prop = [](Model& m) { m.ball(grip + Vec{0.04, 0, 0.08}, 0.11, iron); },
           .bareChested = true},
    Person{.name = "actor",
           .prop = [](Model& m) { hold(m, Emblem::Mask, marble); },
           .robed = true,
           .hair = brick},
    Person{.name = "scholar",
           .prop = [](Model& m) { hold(m, Emblem::Scroll, plaster, 0.38); },
           .robed = true},
    Person{.name = "astronomer",
           .prop = [](Model& m) { hold(m, Emblem::Globe, gold); },
           .hat = Hat::Pointed,
           .robed = true,
           .bearded = true,
           .hair = whiteHair},
    Person{.name = "inventor",
           .prop = [](Model& m) { hold(m, Emblem::Gear, bronze); },
           .bearded = true,
           .hair = brick},
    Person{.name = "curator",
           .prop = [](Model& m) { hold(m, Emblem::Amphora, verdigris); },
           .robed = true,
           .hair = granite},
    Person{.name = "superintendent", .prop = hammerAndLadder},
    Person{.name = "watchman", .prop = spearAndShield, .hat = Hat::Helmet},
    Person{.name = "peddler",
           .prop = handcart,
           .hand = {0.2, 0.18, 0.53},
           .propPlace = {0.5},
           .hat = Hat::Brimmed},
    Person{.name = "god",
           .prop = sceptre,
           .hat = Hat::Crown,
           .robed = true,
           .bearded = true,
           .cloaked = true,
           .hair = whiteHair,
           .size = 1.65},
    Person{.name = "hero",
           .prop = sword,
           .hat = Hat::Helmet,
           .bareChested = true,
           .cloaked = true,
           .size = 1.3},
};

const std::vector<Person>& allWalkers()
{
    static const std::vector<Person> all = [] {
        std::vector<Person> joined(greekWalkers.begin(), greekWalkers.end());
        std::ranges::copy(roman::people(), std::back_inserter(joined));
        return joined;
    }();
    return all;
}

void hat(Model& model, Hat which, Colour tint)
{
    const Vec brow = headMiddle.up(0.07);
    switch (which) {
    case Hat::None: break;
    case Hat::Wreath:
        for (const Vec sprig : circle(brow.up(0.06), 0.085, 9)) {
            model.rod(sprig, sprig, 0.026, lawn);
        }
        break;
    case Hat::Helmet:
        model.ball(brow + Vec{-0.025, 0, 0.02}, 0.11, bronze);
        model.limb(brow + Vec{0.07, 0, 0.17}, brow + Vec{-0.14, 0, 0.12}, 0.055, crimson);
        break;
    case Hat::Brimmed:
        model.drum(model.drum(brow.up(0.02), 0.18, 0.17, 0.02, wheat), 0.09, 0.07, 0.08,
                   darker(wheat, 0.15));
        break;
    case Hat::Pointed: model.drum(brow, 0.125, 0, 0.36, tint); break;
    case Hat::Cap: model.drum(brow.up(0.02), 0.105, 0.085, 0.09, tint); break;
    case Hat::Veil:
        model.limb(brow + Vec{-0.04, 0, 0.02}, brow + Vec{-0.08, 0, -0.12}, 0.1, marble);
        break;
    case Hat::Crown:
        model.sorted([&] {
            for (const Vec ray : circle(brow.up(0.03), 0.09, 7)) {
                model.drum(ray, 0.035, 0, 0.17, gold);
            }
        });
        break;
    }
}

void head(Model& model, const Person& person, Colour tint)
{
    const Vec face = headMiddle + Vec{0.04, 0, -0.025};
    const Vec scalp = headMiddle + Vec{-0.02, 0, 0.02};
    const auto beard = [&] {
        if (person.bearded) {
            model.limb(face + Vec{0.05, 0, -0.09}, face + Vec{0.07, 0, -0.14}, 0.052, person.hair);
        }
    };
    // Seen from behind or from above, the hair covers the face.
    if (model.nearness({1, 0, 0}) < -0.1 ||
        model.nearness({1, 0, 0}) == model.nearness({0, 1, 0})) {
        beard();
        model.ball(face, 0.098, person.skin);
        model.ball(scalp, 0.116, person.hair);
    } else {
        model.ball(scalp, 0.116, person.hair);
        model.ball(face, 0.095, person.skin);
        beard();
        for (const double side : {-0.04, 0.04}) {
            const Vec eye{0.07, side, 0.025};
            if (model.nearness({eye.x, eye.y}) > 0) {
                model.rod(face + eye, face + eye, 0.012, darker(person.skin, 0.8));
            }
        }
    }
    hat(model, person.hat, tint);
}

void legs(Model& model, const Person& person)
{
    model.sorted([&] {
        for (const double side : {-1.0, 1.0}) {
            // A foot is lifted while it swings forward.
            const double lift = std::max(0.0, side * model.wave(-0.25));
            const Vec foot{0.22 * side * model.wave(), 0.06 * side, 0.04 + 0.08 * lift};
            model.limb({0, 0.055 * side, 0.45}, foot, 0.04, person.skin);
            model.rod(foot, foot + Vec{0.05}, 0.036, darker(person.skin, 0.5));
        }
    });
}

void trunk(Model& model, const Person& person, Colour tunic)
{
    const Colour chest = person.bareChested ? person.skin : tunic;
    const Point hem = person.robed ? Point{0.17, 0.16} : Point{0.16, 0.36};
    model.lathe({}, {hem, {0.115, 0.62}}, tunic);
    model.lathe({}, {{0.115, 0.6}, {0.135, 0.78}, {0.07, 0.87}}, chest);
    if (person.wearsToga) {
        const double nearSide = model.nearness({1, 0, 0}) >= 0 ? 0.07 : -0.07;
        model.lathe({}, {{0.175, 0.14}, {0.15, 0.38}}, marble);
        model.limb({nearSide / 2, -0.09, 0.83}, {nearSide, 0.08, 0.45}, 0.045, marble);
    }
}

void body(Model& model, const Person& person, Colour tunic)
{
    const auto arm = [&](double side, Vec hand) {
        const Vec shoulder{0, 0.14 * side, 0.79};
        model.limb(shoulder, hand, 0.034, person.skin);
        if (!person.bareChested) {
            model.limb(shoulder, shoulder + (hand - shoulder) * 0.25, 0.048, tunic);
        }
    };
    const auto cloak = [&] {
        const double billow = -0.32 + 0.04 * model.wave();
        model.sheet({{-0.08, -0.14, 0.86},
                     {-0.08, 0.14, 0.86},
                     {billow, 0.21, 0.24},
                     {billow, -0.21, 0.24}},
                    person.robed ? gold : crimson);
    };
    const auto prop = [&] {
        if (person.prop != nullptr) {
            model.sorted([&] { person.prop(model); });
        }
    };
    const bool rightIsNear = model.nearness({0, 1, 0}) > 0;
    const bool facesViewer = model.nearness({1, 0, 0}) > 0.1;
    const bool propIsNear = model.nearness(person.propPlace) > -0.01;
    const Vec swing{0.19 * model.wave(), -0.19, 0.52};
    const Vec right = person.prop != nullptr ? person.hand : Vec{-swing.x, -swing.y, swing.z};

    if (!propIsNear) {
        prop();
    }
    if (person.cloaked && facesViewer) {
        cloak();
    }
    arm(rightIsNear ? -1 : 1, rightIsNear ? swing : right);
    trunk(model, person, tunic);
    if (person.cloaked && !facesViewer) {
        cloak();
    }
    head(model, person, tunic);
    arm(rightIsNear ? 1 : -1, rightIsNear ? right : swing);
    if (propIsNear) {
        prop();
    }
}

void walk(Model& model, const Person& person, Colour tunic)
{
    model.posed(Pose::at({}, person.size), [&] {
        legs(model, person);
        // The body dips twice in a cycle, when the feet are farthest apart.
        model.posed(Pose::at({0, 0, -0.035 * std::abs(model.wave())}),
                    [&] { body(model, person, tunic); });
    });
}

} // namespace

void staff(Model& model, double height, Colour colour)
{
    model.rod({grip.x, grip.y, 0.05}, {grip.x, grip.y, height}, 0.018, colour);
}

void hold(Model& model, Emblem which, Colour colour, double size)
{
    // The emblem is slightly nearer to the viewer than the hand, so that it hides the hand.
    emblem(model, grip + Vec{0.05, 0.02, 0.16}, size, which, colour);
}

void sword(Model& model)
{
    model.rod(grip, grip + Vec{0.2, 0, 0.48}, 0.026, lighter(iron, 0.6));
    model.rod(grip + Vec{-0.04, 0, 0.1}, grip + Vec{0.1, 0, 0.04}, 0.02, gold);
}

std::vector<std::string_view> walkerNames()
{
    return namesIn(allWalkers());
}

void walker(Model& model, std::size_t spriteIndex, Colour tunic)
{
    const Person person = spriteIndex < allWalkers().size() ? allWalkers()[spriteIndex] : Person{};
    const Colour colour = tunic.isVisible() ? tunic : marble;
    if (person.vehicle != nullptr) {
        person.vehicle(model, colour, [&] { body(model, person, colour); });
        return;
    }
    model.spotShadow(0.4 * person.size, 0.36 * person.size);
    walk(model, person, colour);
}

void player(Model& model, Colour tunic)
{
    model.spotShadow(0.35, 0.35);
    model.floor(circle({}, 0.44), colours::ink.withAlpha(0.45));
    model.floor(circle({}, 0.4), gold);
    model.floor(circle({}, 0.31), lighter(gold, 0.7));
    model.floor({{0.38, -0.17}, {0.66, 0}, {0.38, 0.17}}, gold);
    walk(model,
         {.prop = [](Model& m) { staff(m, 1.15, darkWood); },
          .hat = Hat::Brimmed,
          .cloaked = true,
          .size = 1.3},
         tunic.isVisible() ? tunic : marble);
}

void carvedFigure(Model& model, Colour material)
{
    model.limb({0, -0.14, 0.79}, {0.1, -0.3, 1.08}, 0.038, material);
    model.lathe({}, {{0.17, 0}, {0.11, 0.62}}, material);
    model.lathe({}, {{0.11, 0.6}, {0.135, 0.78}, {0.06, 0.88}}, material);
    model.rod({0.1, -0.08, 0.8}, {0.12, 0.08, 0.5}, 0.022, darker(material, 0.14));
    model.ball(headMiddle, 0.1, material);
    model.limb({0, 0.14, 0.79}, {0.08, 0.2, 0.5}, 0.038, material);
}

} // namespace roam::render::art
