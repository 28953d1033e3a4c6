#include "core/formats/convert.h"

#include "core/formats/layout_export.h"
#include "core/formats/open.h"
#include "core/formats/tiled/map_reader.h"
#include "core/formats/tiled/map_writer.h"

namespace roam {

Status checkMapName(const std::string& path)
{
    if (!isDocumentPath(path) && !isLayoutPath(path) && !tiled::isMapPath(path)) {
        return fail(
            Error{"the name must end in .roam, .roamdb, .tmx, .tmj, .json, .txt, .csv or .tsv"}
                .inFile(path));
    }
    return {};
}

Status convertFile(const std::string& from, const std::string& to, const Warn& warn)
{
    if (Status status = checkMapName(to); !status) {
        return status;
    }
    if (tiled::isMapPath(from) && tiled::isMapPath(to)) {
        return tiled::readMap(from, warn)
            .and_then([&](const std::shared_ptr<const tiled::Map>& map) {
                return tiled::writeMap(map->data(), to, warn);
            });
    }
    return openScenario(from, warn).and_then([&](const Scenario& scenario) {
        return saveScenario(scenario, to, warn);
    });
}

} // namespace roam
