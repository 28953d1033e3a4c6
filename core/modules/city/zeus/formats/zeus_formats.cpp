#include "core/modules/city/zeus/formats/zeus_formats.h"

#include "core/modules/city/zeus/formats/figure_model.h"

namespace roam::zeus {

void addToRegistry(Registry& /*registry*/) {}

void addFormatsToRegistry(Registry& registry)
{
    registry.addAssetReader<city::FigureModel>(readFigureModel);
}

} // namespace roam::zeus
