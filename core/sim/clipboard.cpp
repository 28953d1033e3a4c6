#include "core/sim/clipboard.h"

#include "core/sim/registry.h"

namespace roam {

const Clipboard* Clipboard::of(const Scene& scene)
{
    for (const Clipboard* clipboard : scene.registry->all<Clipboard>()) {
        if (clipboard->appliesTo(scene)) {
            return clipboard;
        }
    }
    return nullptr;
}

} // namespace roam
