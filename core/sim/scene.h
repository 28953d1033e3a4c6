#pragma once

#include "core/sim/map_frame.h"
#include "core/sim/player.h"
#include "core/sim/recorded_play.h"
#include "core/world/world.h"

#include <any>
#include <memory>

namespace roam {

class Assets;
class Registry;

/// Everything that commands edit and systems read: the map, the player, and each module's design.
/// It is a value, cheap to copy. A running scene changes only when an input is applied.
///
/// A design is a copyable struct with `static constexpr std::string_view module`, its module's
/// name. A module is on in a document when the scene holds its design.
struct Scene {
    /// A blank scene to which no module can be added.
    Scene();
    /// A blank scene that can hold the modules of `extensions`, and has assets of its own.
    explicit Scene(const Registry& extensions);

    std::string name;
    std::int64_t seed = 1;
    UtcSeconds startUtc = 1'767'225'600; ///< The time of tick 0: 2026-01-01 unless set.
    MapFrame frame;
    World world; ///< Of size 0 on a chart.
    std::optional<Player> player;
    std::optional<Replay> replay;
    const Registry* registry; ///< Never null.
    std::shared_ptr<const Assets> assets;
    /// When a command applied to this scene takes effect: 0 in Design, the cursor when Live.
    Tick tick = 0;

    bool isChart() const { return frame.kind == MapKind::Chart; }

    bool isDrivenByReplay() const { return replay && replay->drivesPaging; }
    /// Where paging takes the player to be: the recorded one, if that drives it. Always on the map.
    std::optional<SubtilePosition> playerAt(Tick time) const;
    /// The first tick after `now` at which playerAt() may change, or `never`.
    Tick nextPlayerMove(Tick now) const;
    /// The nearest position on the map.
    SubtilePosition positionOnMap(Point place) const;

    bool hasModule(std::string_view module) const;
    void removeModule(std::string_view module);

    template <class Design>
    const Design& design() const
    {
        return *sharedDesign<Design>();
    }

    /// For a system to keep, and to tell by CopyOnWrite::isSame() whether an edit concerned it.
    template <class Design>
    const CopyOnWrite<Design>& sharedDesign() const
    {
        return std::any_cast<const CopyOnWrite<Design>&>(m_designs.at(Design::module));
    }

    template <class Design>
    Design& editDesign()
    {
        return std::any_cast<CopyOnWrite<Design>&>(m_designs.at(Design::module)).edit();
    }

    template <class Design>
    void setDesign(Design design)
    {
        m_designs.insert_or_assign(Design::module, CopyOnWrite<Design>(std::move(design)));
    }

    /// The map and the player. Designs show in their systems' hashes.
    void hash(Hasher& hasher) const;

private:
    std::map<std::string_view, std::any> m_designs;
};

} // namespace roam
