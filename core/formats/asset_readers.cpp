#include "core/formats/asset_readers.h"

#include "core/base/fields.h"
#include "core/formats/json.h"
#include "core/formats/layout_text.h"
#include "core/sim/assets.h"

namespace roam {

std::shared_ptr<const Assets> makeAssets()
{
    auto assets = std::make_shared<Assets>();
    assets->addReader<Value>(readJsonFile);
    assets->addReader<city::StampLibrary>(readStamps);
    return assets;
}

} // namespace roam
