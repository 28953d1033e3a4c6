#include "core/modules/city/formats/layout_text.h"

#include "core/base/text.h"
#include "core/engine/new_map.h"
#include "core/io/files.h"
#include "core/modules/city/formats/layout_files.h"
#include "core/modules/city/formats/layout_grid.h"
#include "core/modules/city/formats/layout_reading.h"

#include <filesystem>

namespace roam {

using city::Layout;

Result<Layout> parseLayoutText(std::string_view text,
                               const std::shared_ptr<const city::Catalogue>& catalogue)
{
    return readLayout(text, *catalogue).and_then([](LayoutReading&& reading) -> Result<Layout> {
        if (reading.fault) {
            return fail(*reading.fault);
        }
        return std::move(reading.layout);
    });
}

Result<Layout> parseLayoutText(std::string_view text, const Scene& scene)
{
    return parseLayoutText(text, scene.design<city::Design>().catalogue);
}

Result<Scenario> readLayoutFile(const Registry& registry, const std::string& path, const Warn& warn)
{
    return openPages(registry, textPagesOf(path), path, warn);
}

} // namespace roam
