#pragma once

#include "core/modules/fauna/page_tree.h"
#include "core/modules/fauna/species.h"
#include "core/sim/scene.h"

namespace roam::fauna {

/// Animals of one species that start round a tile and keep near it. A tile is home to one herd.
struct Herd {
    Tile at;
    std::string species;
    int count = 1;

    bool operator==(const Herd&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"at"}, self.at);
        visit({"species"}, self.species);
        visit(defaulted("count"), self.count);
    }
};

/// What the user's game spends on its animals, and may spend in a frame.
struct Costs {
    double thinkUs = 5; ///< For each awake animal, in each frame.
    double wakeUs = 20; ///< For each animal that wakes.
    double loadUs = 50; ///< For each page that enters the ring.
    double budgetMs = 2;

    double frameMs(std::int64_t awake, std::int64_t woken, std::int64_t pagesLoaded) const;
    Status check() const;

    bool operator==(const Costs&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit(defaulted("think_us", "µs"), self.thinkUs);
        visit(defaulted("wake_us", "µs"), self.wakeUs);
        visit(defaulted("load_us", "µs"), self.loadUs);
        visit(defaulted("budget_ms", "ms"), self.budgetMs);
    }
};

inline constexpr Point usualViewM{32, 18};

struct Design {
    static constexpr std::string_view module = translatable("fauna");

    double leafM = 10;
    int radius = 3;
    double hysteresisM = 0; ///< How far the player goes beyond a page before they have left it.
    /// The size of the game's screen. Without it, a recorded camera counts, or else usualViewM.
    std::optional<Point> viewM;
    Costs costs;
    int wildHerds = 8; ///< How many herds to try to spawn in each generated cell.
    Catalogue builtIn;
    Catalogue catalogue;                  ///< The built-in species and the map's own.
    CopyOnWrite<std::vector<Herd>> herds; ///< Sorted by home.
    std::int64_t animalCount = 0;         ///< The total over all of `herds`.
    std::int64_t herdEdits = 0; ///< Counts edits of `herds`, so that a change is cheap to detect.

    /// Null when the tile is no herd's home.
    const Herd* herdAt(Tile home) const;
    /// The herd that an entity is or belongs to, or null for any other entity.
    const Herd* herdOf(EntityId entity) const;
    /// The herds whose homes are in `area`.
    std::vector<const Herd*> herdsIn(const TileRect& area) const;
    const Species& speciesOf(const Herd& herd) const;

    /// A species' name for the middle of a sentence. Only built-in names are translated.
    Message speciesText(std::string_view species) const;
    /// The same as a label: "Red deer".
    Message speciesLabel(std::string_view species) const;
    /// The same with an indefinite article: "a wolf".
    Message speciesWithArticle(std::string_view species) const;
    /// The names of the species that `hunter` preys on, separated by commas.
    Message preyText(const Species& hunter) const;
};

std::int64_t animalsIn(std::span<const Herd> herds);

/// The grid of pages for a scene's map. A leaf is never smaller than a tile.
PageGrid pageGridOf(const Scene& scene);
/// In 256ths of a tile.
int hysteresisOf(const Scene& scene);
Status checkView(const std::optional<Point>& viewM);

/// Validates herds from a file or a command, sorts them and normalises their species names.
Result<std::vector<Herd>> checkedHerds(std::vector<Herd> herds, const Catalogue& catalogue,
                                       const World& world);

Result<Design> readDesign(const Value& section, const Scene& scene);
Value sectionOf(const Scene& scene);

} // namespace roam::fauna
