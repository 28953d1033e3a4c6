#include "core/modules/city/zeus/formats/zeus_formats.h"

#include "core/modules/city/zeus/formats/figure_model.h"
#include "core/modules/city/zeus/formats/game_formats.h"
#include "core/modules/city/zeus/formats/zeus_model.h"

namespace roam::zeus {

void addFormatsToRegistry(Registry& registry)
{
    for (const FileFormat* format :
         {&gameMapFormat(), &savedGameFormat(), &adventureFormat(), &pharaohFormat()}) {
        registry.add<FileFormat>(*format);
    }
    registry.addAssetReader<FigureModel>(readFigureModel);
    registry.addAssetReader<ModelFile>(readZeusModel);
}

} // namespace roam::zeus
