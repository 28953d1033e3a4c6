#include "core/registry/asset_readers.h"

#include "core/base/fields.h"
#include "core/io/json.h"
#include "core/modules/city/formats/layout_text.h"
#include "core/modules/city/zeus/formats/figure_model.h"
#include "core/modules/sail/formats/gpx_reader.h"
#include "core/modules/sail/formats/grib/grib.h"
#include "core/modules/sail/formats/gshhg.h"
#include "core/modules/sail/formats/polar/polar_file.h"
#include "core/sim/assets.h"

namespace roam {

std::shared_ptr<const Assets> makeAssets()
{
    auto assets = std::make_shared<Assets>();
    assets->addReader<Value>(readJsonFile);
    assets->addReader<city::FigureModel>(readFigureModel);
    assets->addReader<city::StampLibrary>(readStamps);
    assets->addReader<sail::Coast>(readCoast);
    assets->addReader<sail::Forecast>(readForecast);
    assets->addReader<sail::NamedRoute>(readGpx);
    assets->addReader<sail::Polar>(readPolar);
    return assets;
}

} // namespace roam
