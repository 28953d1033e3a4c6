#include "core/sim/command.h"

#include "core/sim/player_commands.h"
#include "core/sim/assets.h"

namespace roam {

Verdict Command::check(const Scene& scene) const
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

Verdict Command::applyTo(Scene& scene) const
{
    Verdict verdict = check(scene);
    if (verdict) {
        if (m_asset) {
 scene.assets = scene.assets->with(*m_asset);
}
        m_edit->apply(scene);
        keepPlayerClear(scene);
    }
    return verdict;
}

} // namespace roam
