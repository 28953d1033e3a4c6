#pragma once

#include "core/sim/brush.h"
#include "core/sim/calendar.h"
#include "core/sim/drawing/overlay.h"
#include "core/sim/drawing/plot.h"
#include "core/sim/form.h"
#include "core/sim/game_level.h"
#include "core/sim/solver.h"

#include <set>
#include <stop_token>

namespace roam {

/// The names that a module brings to the log, to breakpoints and to plots.
struct Vocabulary {
    struct Entity {
        const EntityKind* kind;
        /// Every name that System::fields() can give for this kind.
        std::vector<std::string> fields;
    };

    std::vector<Entity> entities;
    std::vector<const EventKind*> events;
    std::vector<const Metric*> metrics;
    /// The numbers of System::summary() that conditions can test. A member of a nested record is
    /// written with a dot.
    std::vector<std::string> totals;
};

/// What the inspector says about an entity, besides its fields.
struct Description {
    struct Link {
        Message label; ///< "Home: fountain at 12, 7"
        EntityId entity;
    };

    Message title; ///< "Water carrier"
    Box where;     ///< For the selection ring and the camera; a point for what has no extent.
    /// What the user came to learn, in their own words. The hover card shows the first sentence.
    std::vector<Message> answer;
    /// Figures that are not state, such as those of the analysis.
    std::vector<Field> facts;
    std::vector<Link> links;
    /// A sentence for each rule that applied, with its numbers. These can be folded away.
    std::vector<Message> workings;
    /// A way to mend what the answer says is wrong.
    std::optional<Remedy> remedy;
    /// For something that walks: a breakpoint condition that fires at its next turn or junction.
    std::optional<std::string> nextTurn;
};

/// The few figures that matter most about a module, for its summary card.
struct Summary {
    struct KeyFigure {
        Message value; ///< "29"
        Message label; ///< "houses"
    };

    /// A part of a bar that shows how a whole is divided.
    struct Share {
        Message label; ///< "29 townhouses"
        int count = 0;
        Colour colour;
    };

    /// A lesser figure.
    struct Detail {
        Message text; ///< "Farms 3/9"
        Message tip;
        bool fallsShort = false;
    };

    static KeyFigure count(std::integral auto number, Message label)
    {
        return {verbatim(std::to_string(number)), std::move(label)};
    }

    Message title;
    std::vector<KeyFigure> figures; ///< Three at most.
    Message extent;                 ///< Beside the title: "17 × 26".
    std::vector<Share> shares;
    std::vector<Detail> details;
    Message note;         ///< What the figures assume.
    bool isStale = false; ///< The figures are from before the last edit.

    /// All of it as lines of text, for a page or a terminal.
    std::vector<Message> lines() const;
};

/// The real-world measures that a module depends on. A map shows only those of its modules.
struct RealUnits {
    bool metres = false;
    bool utc = false;
};

/// A stretch of time that the timeline marks, such as that of a forecast.
struct TimeSpan {
    Message label;
    Tick from = 0; ///< May be before the start.
    Tick to = 0;
};

/// A unit by which the user steps through time: a walker frame, a city day, a sailing update.
struct TimeStep {
    Message label;
    double ticks = 1;
    Tick grain = 1; ///< Steps end on multiples of this: a day is 25.5 frames, but ends on a frame.
};

/// The limits between which playback adapts to load, in ticks a second at real-time speed.
struct TickRates {
    int slowest = 15;
    int fastest = ticksPerSecond;

    bool operator==(const TickRates&) const = default;

    static constexpr bool compact = true;
    static void fields(auto& self, auto& visit)
    {
        visit({"slowest"}, self.slowest);
        visit({"fastest"}, self.fastest);
    }
};

/// What an edit would lead to, shown before the click.
struct EditPreview {
    DrawList drawing;
    std::vector<Message> lines; ///< Beside the pointer: "Reach 27 tiles", "6 houses gain water".
};

/// An entry of the New map dialog.
struct MapTemplate {
    enum class Ground {
        Uniform,   ///< Tiles of one kind of land, which the user chooses.
        Generated, ///< Tiles that are generated from a seed.
        Chart,     ///< The Earth.
    };

    std::string id;
    Message label; ///< With a mnemonic: "&City: roads, buildings and their walkers".
    Ground ground = Ground::Uniform;
    std::vector<std::string> modules; ///< If empty, every module that suits the ground.
    bool hasPlayer = false;
    /// By module: the section that it starts from, if that is not an empty one.
    Value::Record sections;
    std::vector<Command> edits; ///< Applied to the new map.
};

/// Something that a user has come to do, which the welcome card offers.
struct Job {
    std::string id;
    Message title; ///< In the user's words: "Plan a Zeus block".
    Message text;
    std::string example;     ///< Gives the picture. It is also opened, if there is no template.
    std::string mapTemplate; ///< The id of the template for a new map.
    bool opensFile = false;  ///< It starts by asking for a file of the user's.
};

/// Where a module's section and commands hold places, which get new numbers when a map grows to the
/// left or the top.
struct PlaceKeys {
    /// The value of such a key is a list that starts with x and y, or lists of those.
    std::set<std::string_view> onMap;
    /// Within the value of such a key, no place counts from the map's corner.
    std::set<std::string_view> relative;
};

/// One simulation, and all that the window and the command line offer for it. A module is
/// stateless and is used from any thread. Apart from load() and calendar(), a function that takes
/// a scene is called only if that scene holds the module's design.
class Module {
public:
    enum class Purpose {
        Simulation, ///< Users can add it to a map, and remove it. These are loaded first.
        Recording,  ///< It plays a file back, so it has a run, but there is no empty one to add.
        Data,       ///< It only stores something, such as a Tiled map.
    };

    virtual ~Module() = default;

    /// In files, `--modules` and `module_hashes`: "city". Mark it with translatable().
    virtual std::string_view name() const = 0;
    virtual Message title() const = 0;
    virtual bool suits(MapKind kind) const { return kind == MapKind::Tiles; }
    virtual Purpose purpose() const { return Purpose::Simulation; }
    bool isSimulation() const { return purpose() == Purpose::Simulation; }
    bool hasRun() const { return purpose() != Purpose::Data; }
    virtual Vocabulary vocabulary(const Scene& scene) const = 0;
    virtual std::vector<CommandType> commands() const = 0;

    /// Checks a document's section, then puts its design in the scene and its marks on the map.
    /// An empty record gives an empty design.
    virtual Status load(const Value& section, Scene& scene) const = 0;

    /// The reverse of load(): gives the section, and takes from `world` the marks that load()
    /// makes, so that nothing is saved twice. Lists are sorted by position where they can be. Any
    /// text in a field called "file" is a path: absolute here, and relative to the document on
    /// disk.
    virtual Value save(const Scene& scene, World& world) const = 0;

    /// The names of the lists in save()'s section whose items each have a tile in "at", and whose
    /// order means nothing. A `.roam` divides these by place, so that git can merge them.
    virtual std::vector<std::string_view> listsByPlace() const { return {}; }
    virtual PlaceKeys placeKeys() const { return {}; }
    /// Files that the design names and no run reads, such as images. Nothing may overwrite them.
    virtual std::vector<std::string> displayFiles(const Scene& scene) const;
    /// What to call the design in a warning that a file format cannot hold it.
    virtual Message designName() const;
    virtual std::vector<MapTemplate> mapTemplates(const Registry& /*registry*/) const { return {}; }
    virtual std::vector<Job> jobs(const Registry& /*registry*/) const { return {}; }
    virtual RealUnits realUnits() const { return {}; }
    virtual std::optional<TickRates> tickRates(const Scene& /*scene*/) const { return {}; }

    /// For a module that holds a game's own map.
    virtual std::optional<GameLevel> level(const Scene& /*scene*/) const { return {}; }
    /// Brings the design into line with a changed level, and keeps what the user has made.
    virtual void followLevel(Scene& /*scene*/, const GameLevel& /*before*/,
                             const GameLevel& /*after*/) const
    {
    }
    /// The tiles that the world must grow to cover, as ground that was made for a trace must.
    virtual TileRect areaNeeded(const Scene& /*scene*/) const { return {}; }

    /// A record of what the design holds, for `info`.
    virtual Value contents(const Scene& scene) const = 0;

    /// The names of the figures that report() can give, with a dot after that of a nested record.
    virtual std::vector<std::string> reportNames(const Scene& /*scene*/) const { return {}; }
    /// Figures that take an analysis to work out. An experiment can collect them.
    virtual Value report(const Scene& /*scene*/) const { return {}; }

    /// The state at tick 0.
    virtual std::unique_ptr<System> start(const Scene& scene, Recorder& recorder) const = 0;

    virtual std::vector<Overlay> overlays(const Scene& scene) const = 0;
    virtual std::vector<PlotSource> plots(const Scene& scene) const = 0;
    /// Nothing when the entity does not exist at this moment.
    virtual std::optional<Description> describe(const ViewContext& context,
                                                EntityId entity) const = 0;
    /// Called several times a second. With no figures, the module has no card.
    virtual Summary summarise(const ViewContext& context) const;
    /// What the module has to say of the place under the pointer, such as the wind there.
    virtual Message describePlace(const ViewContext& context, Point where) const;

    /// Null if the module has no time units of its own. For a scene without its design, the
    /// calendar that a new design would have.
    virtual const Calendar* calendar(const Scene& scene) const;
    /// Shortest first.
    virtual std::vector<TimeStep> timeSteps(const Scene& scene) const;
    virtual std::vector<TimeSpan> timeSpans(const Scene& scene) const;
    virtual std::optional<Backdrop> backdrop(const Scene& scene) const;
    /// The area that zooming to fit should show; nothing if the module has no preference.
    virtual std::optional<Box> extent(const Scene& scene) const;

    virtual std::vector<Brush> brushes(const Scene& scene) const;
    /// Applies the rules that bind only an edit that the user makes now. They are not part of
    /// Command::check(), so that a saved log of edits keeps its meaning. `edit` has passed that.
    virtual CheckResult checkNewEdit(const Scene& /*scene*/, const Command& /*edit*/) const
    {
        return {};
    }
    /// The id of the brush that makes what is at `where`; empty if it is nothing of this module's.
    virtual std::string brushAt(const Scene& scene, Point where) const;
    /// The settings of one of this module's entities or, given no entity, of the module itself.
    virtual std::vector<Form> forms(const Scene& scene, EntityId entity) const;
    /// The edit that removes what the module has in `area`, with those things marked in its ghost.
    virtual Proposal erase(const Scene& scene, std::span<const Box> area) const;
    /// The edit that removes one entity from the design, if it can be removed.
    virtual std::optional<Command> remove(const Scene& scene, EntityId entity) const;
    /// What can be dragged while `entity` is selected.
    virtual std::vector<Handle> handles(const Scene& scene, EntityId entity) const;

    /// The searches that the Advisor panel and `solve` offer.
    virtual std::vector<Solver> solvers(const Scene& scene) const;

    /// Runs in the background after each edit. May give null, and does once `stop` is requested.
    virtual std::shared_ptr<const Analysis> analyse(const Scene& scene,
                                                    const std::stop_token& stop) const;
    /// Gives what analyse() would, and may reuse `earlier`, its result for any other scene.
    virtual std::shared_ptr<const Analysis>
    reanalyse(const Scene& scene, const Analysis& /*earlier*/, const std::stop_token& stop) const
    {
        return analyse(scene, stop);
    }
    /// What the design tells the analysis to take for granted, which a command says with its
    /// results. Usually empty.
    virtual Message assumption(const Scene& /*scene*/) const { return {}; }
    /// The problems of analyse(), for a caller that needs nothing else of it.
    virtual std::vector<Problem> problems(const Scene& scene) const;
    /// Runs in the background while an allowed edit hovers, whichever module the edit is from.
    /// `analysis` is that of `before`, or null. The result is dropped once `stop` is requested.
    virtual EditPreview previewEdit(const Scene& before, const Scene& after,
                                    const Analysis* analysis, const std::stop_token& stop) const;
};

} // namespace roam
