#include "core/sim/registry.h"

namespace roam {

const Registry& Registry::empty()
{
    static const Registry registry;
    return registry;
}

std::shared_ptr<const Assets> Registry::makeAssets() const
{
    auto assets = std::make_shared<Assets>();
    for (const auto& install : m_readerInstallers) {
        install(*assets);
    }
    return assets;
}

} // namespace roam
