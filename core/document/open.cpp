#include "core/document/open.h"

#include "core/base/text.h"
#include "core/document/document.h"
#include "core/document/document_formats.h"
#include "core/document/file_parts.h"
#include "core/document/format_detection.h"
#include "core/document/linked_files.h"
#include "core/engine/resizing.h"
#include "core/io/files.h"

namespace roam {
namespace {

Result<Scenario> openExample(const Registry& registry, const std::string& name)
{
    const std::vector<std::string> known = exampleNames();
    if (std::ranges::find(known, lowered(name)) == known.end()) {
        return fail(unknownName(msg("example"), name, known));
    }
    return readDocument({registry, ":/examples/" + lowered(name) + ".roam"});
}

} // namespace

std::vector<std::string> exampleNames()
{
    std::vector<std::string> names;
    for (const std::string& path : filesIn(":/examples")) {
        names.push_back(stemOf(path));
    }
    return names;
}

Result<Scenario> openScenario(const Registry& registry, const std::string& file, const Warn& warn,
                              const MovedFiles& moved)
{
    if (file.starts_with(examplePrefix)) {
        return openExample(registry, file.substr(examplePrefix.size()));
    }
    const PartName name = PartName::parse(file);
    const OpenRequest request{registry, name.path, warn, moved};
    const FileFormat* likely = likelyFormatOf(registry, name.path);
    if (likely != nullptr && likely->parts) {
        return openPart(*likely, request, name.number);
    }
    if (name.number) {
        return fail(Error{
            msg("this kind of file does not hold several maps, so leave out #%1", *name.number)}
                        .inFile(name.path));
    }
    const FileFormat* tried = isMap(likely) ? likely : &roamFormat();
    Result<Scenario> scenario = tried->open(request);
    if (scenario && isDocument(tried)) {
        return caughtUp(std::move(*scenario), warn);
    }
    if (scenario || !checkReadable(file)) {
        return scenario;
    }
    const FileFormat* format = formatOf(registry, file);
    if (isMap(format)) {
        return format != tried ? format->open(request) : scenario;
    }
    // Saying what is wrong with it as a map is no help if it was never meant to be one.
    if (format != nullptr || !mayBeMistypedMap(registry, file)) {
        return fail(Error{msg("this is %1, not a map", describeFile(registry, file))}.inFile(file));
    }
    return scenario;
}

Result<Scenario> withTrace(Scenario scenario, const std::optional<std::string>& trace,
                           const Warn& warn)
{
    if (!trace) {
        return scenario;
    }
    const std::vector<const Importer*> importers = scenario.scene.registry->all<Importer>();
    const Importer& importer = **std::ranges::find(importers, traceImporterId, &Importer::id);
    return importer.import(scenario.scene, *trace, warn).and_then([&](const Command& attach) {
        const CheckResult attached = attach.applyTo(scenario.scene);
        return (attached ? fitWorld(scenario) : fail(Error{attached.reason}.inFile(*trace)))
            .map([&] { return std::move(scenario); });
    });
}

Status saveScenario(const Scenario& scenario, const std::string& path, const Warn& warn,
                    const std::string& source)
{
    const FileFormat* named = formatForName(*scenario.scene.registry, path);
    const FileFormat& format = named != nullptr && named->save ? *named : roamFormat();
    return format.save({scenario, path, warn, source});
}

} // namespace roam
