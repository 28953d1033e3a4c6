/// \file
/// What a FaunaSystem shows of its animals, herds and pages, to the inspector and to breakpoints.

#include "core/modules/fauna/behaviour.h"
#include "core/modules/fauna/fauna_system.h"
#include "core/modules/fauna/vocabulary.h"
#include "core/sim/field_picker.h"

namespace roam::fauna {
namespace {

/// What the inspector shows of an animal, besides the fields of its state.
struct AnimalSummary {
    std::string_view species;
    bool awake = false;
    Point at;
    Tile page;
    double speedTilesS = 0;
    std::optional<double> playerTiles;
    std::optional<bool> isOnScreen;

    static void fields(auto& self, auto& visit)
    {
        visit({translatable("species")}, self.species);
        visit({translatable("awake")}, self.awake);
        visit({translatable("x"), translatable("tiles")}, self.at.x);
        visit({translatable("y"), translatable("tiles")}, self.at.y);
        visit({translatable("page_x")}, self.page.x);
        visit({translatable("page_y")}, self.page.y);
        visit({translatable("speed"), translatable("tiles/s")}, self.speedTilesS);
        visit({translatable("player_distance"), translatable("tiles")}, self.playerTiles);
        visit({translatable("on_screen")}, self.isOnScreen);
    }
};

/// `screen` is known if the player is.
AnimalSummary summaryOf(const FaunaSystem& system, const Design& design, const Animal& animal,
                        const std::optional<Box>& screen)
{
    const Species& species = design.catalogue[system.population().herdOf(animal).species];
    const bool isAwake = system.pager().isAwake(animal.at);
    AnimalSummary summary{species.name, isAwake, animal.at.point(),
                          system.pager().grid().cellOf(animal.at),
                          isAwake ? speedOf(animal.activity, species) : 0.0};
    if (screen) {
        summary.playerTiles = (summary.at - system.player()->point()).length();
        summary.isOnScreen = isOnScreen(*screen, summary.at);
    }
    return summary;
}

/// These fields hold internal codes. Users get the same facts from x, y and the description.
bool isInternal(std::string_view field)
{
    return field == "spot" || field == "random" || field.starts_with("cause_");
}

std::vector<Field> animalFields(const Animal& animal, const AnimalSummary& summary)
{
    std::vector<Field> fields = fieldsOf(summary);
    for (Field& field : fields) {
        field.applies = !field.value.isNull();
    }
    std::ranges::move(fieldsOf(animal), std::back_inserter(fields));
    std::erase_if(fields, [](const Field& field) { return isInternal(field.name); });
    return fields;
}

struct HerdState {
    std::string species;
    int count = 0;
    int awake = 0;

    static void fields(auto& self, auto& visit)
    {
        visit({translatable("species")}, self.species);
        visit({translatable("count"), translatable("animals")}, self.count);
        visit({translatable("awake"), translatable("animals")}, self.awake);
    }
};

/// Makes the "species" field show the translated name of a built-in species.
std::vector<Field> withSpeciesText(std::vector<Field> fields, const Design& design)
{
    Field& species = *std::ranges::find(fields, "species", &Field::name);
    species.text = design.speciesText(*species.value.as<std::string>());
    return fields;
}

struct PageState {
    bool active = false;
    bool hasPlayer = false;
    bool stored = false;
    int depth = 0;
    int animals = 0;
    Box edges;

    static void fields(auto& self, auto& visit)
    {
        visit({translatable("active")}, self.active);
        visit({translatable("has_player")}, self.hasPlayer);
        visit({translatable("stored")}, self.stored);
        visit({translatable("depth")}, self.depth);
        visit({translatable("animals")}, self.animals);
        visit({translatable("left"), translatable("tiles")}, self.edges.min.x);
        visit({translatable("right"), translatable("tiles")}, self.edges.max.x);
        visit({translatable("top"), translatable("tiles")}, self.edges.min.y);
        visit({translatable("bottom"), translatable("tiles")}, self.edges.max.y);
    }
};

PageState stateOf(const FaunaSystem& system, PageKey key)
{
    const Pager& pager = system.pager();
    const TileRect leaves = key.leaves();
    return {.active = !leaves.intersected(pager.ring()).isEmpty(),
            .hasPlayer = pager.playerCell() && leaves.contains(*pager.playerCell()),
            .stored = pager.isStored(key),
            .depth = pager.grid().levels() - key.level,
            .animals = static_cast<int>(system.countIn(key)),
            .edges = pager.grid().edgesOf(key).box()};
}

} // namespace

std::vector<std::string> FaunaSystem::fieldNames(const EntityKind& kind)
{
    const std::vector<Field> fields = &kind == &animalKind ? animalFields({}, {})
                                      : &kind == &herdKind ? fieldsOf(HerdState())
                                                           : fieldsOf(PageState());
    std::vector<std::string> names(fields.size());
    std::ranges::transform(fields, names.begin(), &Field::name);
    return names;
}

std::vector<EntityId> FaunaSystem::entities() const
{
    std::vector<EntityId> ids;
    ids.reserve(m_pager.ring().area() + m_population.size() + m_population.herds().size());
    for (const Tile cell : m_pager.ring()) {
        ids.push_back(pageId({cell}));
    }
    for (AnimalIndex animal = 0; animal < m_population.size(); ++animal) {
        ids.push_back(m_population.idOf(animal));
    }
    for (int herd = 0; herd < m_population.herds().size(); ++herd) {
        ids.push_back(herdId(m_population.herds()[herd].home));
    }
    return ids;
}

std::vector<Field> FaunaSystem::fields(const Scene& scene, Tick now, EntityId entity) const
{
    if (const AnimalIndex index = m_population.find(entity); index != none) {
        const Animal& animal = m_population[index];
        const AnimalSummary summary = summaryOf(*this, *m_design, animal, screenNow(scene, now));
        return withSpeciesText(animalFields(animal, summary), *m_design);
    }
    if (const SpawnedHerd* herd =
            entity.is(herdKind) ? m_population.herdAt(entity.tile()) : nullptr) {
        const auto count = std::ranges::lower_bound(awake(), herd->leader + herd->count) -
                           std::ranges::lower_bound(awake(), herd->leader);
        const HerdState state{m_design->catalogue[herd->species].name, herd->count,
                              static_cast<int>(count)};
        return withSpeciesText(fieldsOf(state), *m_design);
    }
    if (entity.is(pageKind) && m_pager.grid().isOnMap(pageKeyOf(entity))) {
        return fieldsOf(stateOf(*this, pageKeyOf(entity)));
    }
    return {};
}

bool FaunaSystem::visitField(const Scene& scene, Tick now, const EntityKind& kind,
                             std::string_view field, const FieldVisitor& visit) const
{
    const FieldPicker<AnimalSummary> ofSummary(field);
    const FieldPicker<Animal> ofState(field);
    if (&kind != &animalKind || isInternal(field) || !(ofSummary || ofState)) {
        return false;
    }
    const std::optional<Box> screen = screenNow(scene, now);
    for (AnimalIndex index = 0; index < m_population.size(); ++index) {
        const Animal& animal = m_population[index];
        if (ofState) {
            ofState.visit(m_population.idOf(index), animal, visit);
        } else {
            ofSummary.visit(m_population.idOf(index), summaryOf(*this, *m_design, animal, screen),
                            visit);
        }
    }
    return true;
}

std::optional<Box> FaunaSystem::screenNow(const Scene& scene, Tick now) const
{
    return m_player ? std::optional(screenAt(scene, now, *m_player)) : std::nullopt;
}

Value FaunaSystem::summary() const
{
    Value summary =
        Value::Record{{std::string(translatable("animals")), animalCount()},
                      {std::string(translatable("animals_awake")), awakeCount()},
                      {std::string(translatable("pages_awake")), m_pager.ring().area()},
                      {std::string(translatable("pages_stored")), m_pager.storedPages()}};
    for (Field& field : fieldsOf(m_counts)) {
        summary.set(field.name, std::move(field.value));
    }
    for (Field& field : fieldsOf(m_frames.counts())) {
        summary.set(field.name, std::move(field.value));
    }
    return summary;
}

} // namespace roam::fauna
