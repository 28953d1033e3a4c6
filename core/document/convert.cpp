#include "core/document/convert.h"

#include "core/document/named_files.h"
#include "core/document/open.h"
#include "core/document/output_guard.h"
#include "core/modules/tiled/formats/map_reader.h"
#include "core/modules/tiled/formats/map_writer.h"

namespace roam {

Status checkMapName(const std::string& path)
{
    if (!isMap(kindForName(path))) {
        return fail(
            Error{"the name must end in .roam, .roamdb, .tmx, .tmj, .json, .txt, .csv or .tsv"}
                .inFile(path));
    }
    return {};
}

Status convertFile(const std::string& from, const std::string& to, const Warn& warn)
{
    const FileKind kind = kindForName(to);
    if (Status status =
            checkMapName(to).and_then([&] { return checkOutput(to, kind, std::array{from}); });
        !status) {
        return status;
    }
    if (kind == FileKind::TiledMap && kindOf(from) == kind) {
        return tiled::readMap(from, warn)
            .and_then([&](const std::shared_ptr<const tiled::Map>& map) {
                return checkOutput(to, kind, map->namedFiles()).and_then([&] {
                    return tiled::writeMap(map->data(), to, warn);
                });
            });
    }
    return openScenario(from, warn).and_then([&](const Scenario& scenario) {
        return checkOutput(to, kind, filesNamedBy(scenario)).and_then([&] {
            return saveScenario(scenario, to, warn, from);
        });
    });
}

} // namespace roam
