#include "core/formats/asset_readers.h"

#include "core/base/fields.h"
#include "core/formats/json.h"
#include "core/sim/assets.h"

namespace roam {

std::shared_ptr<const Assets> makeAssets()
{
    auto assets = std::make_shared<Assets>();
    assets->addReader<Value>(readJsonFile);
    return assets;
}

} // namespace roam
