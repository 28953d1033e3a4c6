#include "core/document/convert.h"

#include "core/base/text.h"
#include "core/document/named_files.h"
#include "core/document/open.h"
#include "core/document/output_guard.h"

namespace roam {

Message mapSuffixList(const Registry& registry)
{
    std::vector<std::string> suffixes;
    for (const FileFormat* format : registry.all<FileFormat>()) {
        for (const std::string& suffix : format->suffixes) {
            if (format->save && !format->isReadOnly) {
                suffixes.push_back("." + suffix);
            }
        }
    }
    return msg("%1 or %2", join({suffixes.begin(), suffixes.end() - 1}), suffixes.back());
}

Status checkMapName(const Registry& registry, const std::string& path)
{
    if (const FileFormat* format = formatForName(registry, path);
        format == nullptr || !format->save) {
        return fail(Error{msg("the name must end in %1", mapSuffixList(registry))}.inFile(path));
    }
    return {};
}

Status convertFile(const Registry& registry, const std::string& from, const std::string& to,
                   const Warn& warn)
{
    const FileFormat* format = formatForName(registry, to);
    if (Status status = checkMapName(registry, to).and_then([&] {
            return checkOutput(registry, to, format, std::array{from});
        });
        !status) {
        return status;
    }
    if (format->convert && formatOf(registry, from) == format) {
        return format->convert({registry, from, warn}, to);
    }
    return openScenario(registry, from, warn).and_then([&](const Scenario& scenario) {
        return checkOutput(registry, to, format, filesNamedBy(scenario)).and_then([&] {
            return saveScenario(scenario, to, warn, from);
        });
    });
}

} // namespace roam
