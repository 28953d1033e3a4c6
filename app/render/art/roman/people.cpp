#include "app/render/art/roman/people.h"

#include "app/render/art/figures.h"
#include "app/render/art/kit.h"
#include "app/render/art/props.h"
#include "app/render/art/roman/pigments.h"

namespace roam::render::art::roman {

using namespace pigment;

namespace {

/// The tool that surveyors set out right angles with: a cross on a pole, hung with plumb lines.
void groma(Model& model)
{
    const Vec top{grip.x, grip.y, 1.32};
    staff(model, top.z, wood);
    for (const Vec tip : circle(top, 0.17, 4)) {
        model.rod(top, tip, 0.016, wood);
        model.rod(tip, tip.up(-0.14), 0.006, doorway);
        model.rod(tip.up(-0.16), tip.up(-0.16), 0.026, gold);
    }
}

void swordAndShield(Model& model)
{
    sword(model);
    const Plot board{0.16, -0.34, 0.04, 0.28, 0.34};
    model.box(board, 0.46, crimson);
    model.ball(board.at(1, 0.5).up(0.23) + Vec{0.02}, 0.045, gold);
}

void lionOnALead(Model& model)
{
    livestock(model, Pose::at({0.05, 0.4}, 0.72), "lion", false);
}

void basketOnTheHead(Model& model)
{
    basket(model, {0, 0.04, 1.1}, 0.15, flame);
}

void towelAndFlask(Model& model)
{
    model.limb(grip.up(0.05), grip.up(-0.2), 0.06, marble);
    jar(model, grip + Vec{0.06, 0, 0.06}, 0.24, bronze);
}

void crook(Model& model)
{
    staff(model, 1.15, darkWood);
    emblem(model, grip.up(0.66), 0.3, Emblem::Wreath, lawn);
}

void twoHorseChariot(Model& model, Colour tint, const std::function<void()>& addRider)
{
    constexpr Vec axle{-0.42, 0};
    const auto horses = [&] {
        const double nearSide = model.nearness({0, 1}) >= 0 ? 0.13 : -0.13;
        livestock(model, Pose::at({0.3, -nearSide}, 0.7), "horse", false);
        livestock(model, Pose::at({0.3, nearSide}, 0.7), "horse", false, marble);
    };
    const bool comesNearer = model.nearness({1, 0}) > 0;
    model.spotShadow(1.4, 0.55);
    if (!comesNearer) {
        horses();
    }
    chariot(model, Pose::at(axle, 0.9), tint);
    model.posed(Pose::at(axle + Vec{0.03, 0, 0.12}, 0.85), addRider);
    if (comesNearer) {
        horses();
    }
}

template <Emblem Sign, const Colour& Metal>
void holding(Model& model)
{
    hold(model, Sign, Metal, 0.38);
}

constexpr Person priest(std::string_view name, void (*prop)(Model&))
{
    return {.name = name, .prop = prop, .hat = Hat::Veil, .robed = true};
}

constexpr std::array romanWalkers{
    Person{.name = "labour_seeker", .prop = holding<Emblem::Tablet, canvas>, .hat = Hat::Brimmed},
    Person{.name = "tax_collector",
           .prop = holding<Emblem::Coin, gold>,
           .robed = true,
           .wearsToga = true},
    Person{.name = "engineer", .prop = groma, .hat = Hat::Cap},
    Person{.name = "prefect", .prop = holding<Emblem::Bucket, gold>, .hat = Hat::Helmet},
    Person{.name = "gladiator",
           .prop = swordAndShield,
           .propPlace = {0.2},
           .hat = Hat::Helmet,
           .bareChested = true,
           .size = 1.08},
    Person{.name = "lion_tamer", .prop = lionOnALead, .propPlace = {0, 0.4}, .bearded = true},
    Person{.name = "charioteer", .hat = Hat::Cap, .vehicle = twoHorseChariot},
    Person{.name = "trader",
           .prop = basketOnTheHead,
           .hand = {0.02, 0.2, 1.08},
           .propPlace = {},
           .robed = true},
    priest("priest_of_ceres", holding<Emblem::Wheat, gold>),
    priest("priest_of_neptune", holding<Emblem::Trident, gold>),
    priest("priest_of_mercury", holding<Emblem::Wings, gold>),
    priest("priest_of_mars", holding<Emblem::Swords, silver>),
    priest("priest_of_venus", holding<Emblem::Heart, crimson>),
    Person{.name = "child", .prop = holding<Emblem::Tablet, canvas>, .hair = brick, .size = 0.68},
    Person{.name = "teacher",
           .prop = holding<Emblem::Owl, gold>,
           .robed = true,
           .bearded = true,
           .wearsToga = true,
           .hair = whiteHair},
    Person{.name = "librarian",
           .prop = holding<Emblem::Scroll, plaster>,
           .robed = true,
           .hair = granite},
    Person{.name = "barber", .prop = holding<Emblem::Shears, silver>},
    Person{.name = "bath_attendant", .prop = towelAndFlask},
    Person{.name = "doctor", .prop = holding<Emblem::Cross, marble>, .bearded = true},
    Person{.name = "surgeon",
           .prop = holding<Emblem::Cross, verdigris>,
           .hat = Hat::Cap,
           .robed = true},
    Person{
        .name = "patrician", .hat = Hat::Wreath, .robed = true, .wearsToga = true, .hair = granite},
    Person{.name = "missionary", .prop = crook, .robed = true, .bearded = true},
};

} // namespace

std::span<const Person> people()
{
    return romanWalkers;
}

} // namespace roam::render::art::roman
