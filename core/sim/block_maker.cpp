#include "core/sim/block_maker.h"

#include "core/sim/registry.h"

namespace roam {

const BlockMaker* BlockMaker::of(const Scene& scene)
{
    for (const BlockMaker* maker : scene.registry->all<BlockMaker>()) {
        if (!maker->rulesOf(scene).empty()) {
            return maker;
        }
    }
    return nullptr;
}

} // namespace roam
