#include "core/sim/command.h"

#include "core/sim/player_commands.h"

namespace roam {

Verdict Command::applyTo(Scene& scene) const
{
    Verdict verdict = check(scene);
    if (verdict) {
        m_edit->apply(scene);
        keepPlayerClear(scene);
    }
    return verdict;
}

} // namespace roam
