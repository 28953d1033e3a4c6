#include "core/document/document_formats.h"

#include "core/document/database.h"
#include "core/document/document.h"
#include "core/io/json.h"

namespace roam {

const FileFormat& roamFormat()
{
    static const FileFormat format{
        .description = msg("a Roamscope document"),
        .suffixes = {"roam"},
        .isDocument = true,
        .hasSignature = [](const FileHead& head) { return head.ownFormat == documentFormatName; },
        .open = readDocument,
        .save = [](const SaveRequest& to) { return writeDocument(to.scenario, to.path); }};
    return format;
}

const FileFormat& roamdbFormat()
{
    static const FileFormat format{
        .description = roamFormat().description,
        .suffixes = {"roamdb"},
        .isDocument = true,
        .hasSignature =
            [](const FileHead& head) {
                constexpr std::size_t applicationIdAt = 68;
                return head.bytes.starts_with("SQLite format 3") &&
                       head.bytes.find("Roam", applicationIdAt) == applicationIdAt;
            },
        .open = readDatabase,
        .save = [](const SaveRequest& to) { return writeDatabase(to.scenario, to.path, to.warn); }};
    return format;
}

void addDocumentFormats(Registry& registry)
{
    registry.add<FileFormat>(roamFormat());
    registry.add<FileFormat>(roamdbFormat());
    registry.addAssetReader<Value>(readJsonFile);
}

} // namespace roam
