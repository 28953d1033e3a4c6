#include "core/formats/asset_readers.h"

#include "core/base/fields.h"
#include "core/formats/figure_model.h"
#include "core/formats/gpx_reader.h"
#include "core/formats/grib/grib.h"
#include "core/formats/gshhg.h"
#include "core/formats/json.h"
#include "core/formats/layout_text.h"
#include "core/formats/polar/polar_file.h"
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
