/// \file
/// What a run shows of itself: its walkers for drawing, and its fields for the inspector.

#include "core/base/text.h"
#include "core/modules/city/caesar3/caesar_run.h"
#include "core/modules/city/model/field_lists.h"
#include "core/sim/field_picker.h"

namespace roam::caesar3 {
namespace {

constexpr int walkCycleFrames = 12;

struct WalkerFields {
    std::string_view type;
    Tile home;
    Phase state = Phase::New;
    Tile tile;
    int progress = 0;
    std::string_view heading;
    Tile goal;
    int age = 0;
    bool isFree = false;
    int count = 0;
    int patience = 0;
    bool clockwise = false;
    int choices = 0;
    int slot = 0;

    static void fields(auto& self, auto& visit)
    {
        visit({translatable("type")}, self.type);
        visit({translatable("home")}, self.home);
        visit({translatable("state")}, self.state);
        visit({translatable("x")}, self.tile.x);
        visit({translatable("y")}, self.tile.y);
        visit({translatable("progress")}, self.progress);
        visit({translatable("heading")}, self.heading);
        visit({translatable("goal")}, self.goal);
        visit({translatable("age"), translatable("ticks")}, self.age);
        visit({translatable("free")}, self.isFree);
        visit({translatable("count")}, self.count);
        visit({translatable("patience")}, self.patience);
        visit({translatable("turns_clockwise")}, self.clockwise);
        visit({translatable("choices")}, self.choices);
        visit({translatable("slot")}, self.slot);
    }
};

struct BuildingFields {
    std::string_view type;
    std::optional<int> slot;
    std::optional<int> walkersSent;
    std::optional<int> waitDays;
    std::optional<int> contacts;
    std::optional<int> showDays;
    std::optional<int> secondShowDays;
    std::optional<int> desirability;
    std::optional<int> entertainment;
    std::optional<std::string_view> status;
    std::optional<std::string_view> reason;

    static void fields(auto& self, auto& visit)
    {
        visit({translatable("type")}, self.type);
        visit({translatable("slot")}, self.slot);
        visit({translatable("walkers_sent")}, self.walkersSent);
        visit({translatable("wait"), translatable("days")}, self.waitDays);
        visit({translatable("contacts")}, self.contacts);
        visit({translatable("show_days")}, self.showDays);
        visit({translatable("second_show_days")}, self.secondShowDays);
        visit({translatable("desirability")}, self.desirability);
        visit({translatable("entertainment")}, self.entertainment);
        visit({translatable("status")}, self.status);
        visit({translatable("reason")}, self.reason);
    }
};

void addSiteFields(const CaesarRun& city, const Site& site, BuildingFields& shown)
{
    const CaesarRun::SiteState& state = city.stateOf(site);
    shown.slot = site.slot;
    if (site.sends()) {
        shown.walkersSent = state.walkersSent;
        shown.waitDays = state.waitDays;
        shown.contacts = state.contacts;
    }
    if (site.isVenue()) {
        shown.showDays = state.showDays[0];
        shown.secondShowDays = state.showDays[1];
    }
    if (site.level()) {
        const HouseJudge judge(city.town(), site);
        const ServiceMask services = city.servicesOf(site.building);
        const Verdict verdict = judge.verdictWith(services, Judge::Panel);
        shown.desirability = judge.desirability();
        shown.entertainment = amountOf(judge.amountsWith(services), Need::Entertainment);
        shown.status = nameOf(verdict.trend);
        shown.reason = verdict.reason ? nameOf(*verdict.reason) : translatable("none");
    }
}

WalkerFields shownOf(const CaesarRun& city, const Walker& walker,
                     std::span<const std::string_view> headings)
{
    return {.type = city.graph().catalogue().walkers()[walker.type->index].name,
            .home = walker.id.tile(),
            .state = walker.phase,
            .tile = walker.at,
            .progress = walker.progress,
            .heading = headings[walker.heading],
            .goal = walker.goal,
            .age = walker.age,
            .isFree = walker.isFree,
            .count = walker.count,
            .patience = walker.patience,
            .clockwise = walker.hand > 0,
            .choices = walker.choices,
            .slot = walker.slot};
}

} // namespace

RunVocabulary CaesarRun::vocabulary()
{
    return {.walkerFields = namesIn(fieldsOf(WalkerFields())),
            .buildingFields = namesIn(fieldsOf(BuildingFields())),
            .events = {&walkerSent, &firstLegOver, &turnAround, &walkerHome, &traineeArrived,
                       &walkerLost}};
}

WalkerView CaesarRun::viewOf(const Walker& walker) const
{
    const bool glides = walker.phase < Phase::Roaming;
    const int beats = glides ? walker.fine.x + walker.fine.y : walker.progress;
    return {.id = walker.id,
            .type = &m_graph->catalogue().walkers()[walker.type->index],
            .at = walker.position(),
            .facing = steps[glides ? bearing(walker.fine, walker.glide.target) : walker.heading],
            .animationFrame = std::abs(beats) % beatsPerTile * walkCycleFrames / beatsPerTile,
            .animationFrames = walkCycleFrames};
}

std::vector<WalkerView> CaesarRun::listWalkers(const std::optional<Box>& area) const
{
    std::vector<WalkerView> views;
    for (const Walker& walker : walkers()) {
        if (!area || area->contains(walker.position())) {
            views.push_back(viewOf(walker));
        }
    }
    return views;
}

std::optional<WalkerView> CaesarRun::walkerView(EntityId entity) const
{
    const std::optional<Walker> walker = findWalker(entity);
    return walker ? std::optional(viewOf(*walker)) : std::nullopt;
}

std::vector<Field> CaesarRun::walkerFields(EntityId entity) const
{
    const std::optional<Walker> walker = findWalker(entity);
    if (!walker) {
        return {};
    }
    const WalkerFields shown = shownOf(*this, *walker, directionNames(graph().frame(), steps));
    std::vector<Field> fields = fieldsOf(shown);
    showAs(fields, "type", m_graph->catalogue().walkers()[walker->type->index].noun());
    showAs(fields, "heading", lookUp(shown.heading));
    return fields;
}

bool CaesarRun::visitWalkerField(std::string_view field, const FieldVisitor& visit) const
{
    const FieldPicker<WalkerFields> picker(field);
    const std::vector<std::string_view> headings = directionNames(graph().frame(), steps);
    for (const Walker& walker : walkers()) {
        picker.visit(walker.id, shownOf(*this, walker, headings), visit);
    }
    return static_cast<bool>(picker);
}

std::vector<Field> CaesarRun::buildingFields(int building) const
{
    const PlacedBuilding& placed = m_graph->buildings()[building];
    BuildingFields shown{.type = placed.type->name};
    if (const Site* site = town().siteAt(placed.at())) {
        addSiteFields(*this, *site, shown);
    }
    std::vector<Field> fields = fieldsOf(shown);
    showAs(fields, "type", placed.type->noun());
    if (shown.status && shown.reason) {
        showAs(fields, "status", lookUp(*shown.status));
        showAs(fields, "reason", nounFor(*shown.reason));
    }
    std::erase_if(fields, [](const Field& field) { return field.value.isNull(); });
    return fields;
}

} // namespace roam::caesar3
