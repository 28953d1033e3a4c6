#include "core/sim/command.h"

#include "core/sim/assets.h"
#include "core/sim/player_commands.h"

namespace roam {

std::int64_t tilesCoveredBy(std::span<const TileRect> area)
{
    std::int64_t tiles = 0;
    for (const TileRect& part : area) {
        tiles = std::min<std::int64_t>(tiles + (part.isEmpty() ? 0 : part.area()), maxTilesPerEdit);
    }
    return tiles;
}

CheckResult Command::check(const Scene& scene) const
{
    if (!m_asset) {
        return m_edit->check(scene);
    }
    Scene withFile = scene;
    withFile.assets = scene.assets->with(*m_asset);
    return m_edit->check(withFile);
}

Command Command::withAsset(LoadedAsset file) const
{
    Command command = *this;
    command.m_asset = std::make_shared<const LoadedAsset>(std::move(file));
    return command;
}

CheckResult Command::applyTo(Scene& scene) const
{
    CheckResult checkResult = check(scene);
    if (checkResult) {
        if (m_asset) {
            scene.assets = scene.assets->with(*m_asset);
        }
        // Holding the old world makes the edit copy each block that it touches.
        const std::optional<World> before =
            scene.player ? std::optional(scene.world) : std::nullopt;
        m_edit->apply(scene);
        if (before) {
            keepPlayerClear(scene, *before);
        }
    }
    return checkResult;
}

} // namespace roam
