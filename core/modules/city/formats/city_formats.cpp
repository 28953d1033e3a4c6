#include "core/modules/city/formats/city_formats.h"

#include "core/modules/city/formats/city_block_maker.h"
#include "core/modules/city/formats/layout_clipboard.h"
#include "core/modules/city/formats/layout_export.h"
#include "core/modules/city/formats/layout_files.h"
#include "core/modules/city/formats/layout_text.h"
#include "core/modules/city/formats/stamps.h"
#include "core/modules/city/formats/workbook.h"

namespace roam::city {
namespace {

/// The Live edits up to the time cursor are part of the exported city. Only later ones are lost.
Status exportShownCity(const SaveRequest& to, const Scene& shown)
{
    Scenario scenario = to.scenario;
    scenario.scene = shown;
    std::erase_if(scenario.inputs, [&](const Input& input) { return input.tick <= shown.tick; });
    return writeLayoutFile(scenario, to.path, to.warn, to.source);
}

} // namespace

const FileFormat& layoutFormat()
{
    static const FileFormat format{
        .description = msg("layout text"),
        .suffixes = {"txt", "csv", "tsv"},
        .canParse =
            [](const Registry& registry, const std::string& path) {
                return readLayoutFile(registry, path).has_value();
            },
        .open =
            [](const OpenRequest& file) {
                return readLayoutFile(file.registry, file.path, file.warn);
            },
        .save =
            [](const SaveRequest& to) {
                return writeLayoutFile(to.scenario, to.path, to.warn, to.source);
            }};
    return format;
}

const FileFormat& workbookFormat()
{
    static const FileFormat format{
        .description = msg("a workbook"),
        .suffixes = {"xlsx", "ods"},
        .isReadOnly = true,
        .hasSignature = [](const FileHead& head) { return looksLikeWorkbook(head.bytes); },
        .open =
            [](const OpenRequest& file) {
                return openPages(file.registry, workbookPagesOf(file.registry, file.path),
                                 file.path, file.warn);
            },
        .save = [](const SaveRequest& to) -> Status {
            return fail(Error{msg("a workbook cannot be written; a spreadsheet opens layout text "
                                  "in a .csv or .tsv file")}
                            .inFile(to.path));
        }};
    return format;
}

void addFormatsToRegistry(Registry& registry)
{
    static const Exporter exporter{
        .id = "export.layout",
        .label = msg("City as &layout text…"),
        .filters = {{"txt"}},
        .format = &layoutFormat(),
        .appliesTo = [](const Scene& scene) { return scene.hasModule(Design::module); },
        .write = exportShownCity};
    registry.add<FileFormat>(layoutFormat());
    registry.add<FileFormat>(workbookFormat());
    registry.add<Exporter>(exporter);
    registry.add<Clipboard>(layoutClipboard());
    registry.add<BlockMaker>(cityBlockMaker());
    registry.addAssetReader<StampLibrary>(
        [&registry](const std::string& folder) { return readStamps(registry, folder); });
}

} // namespace roam::city
