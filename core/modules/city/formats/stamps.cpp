#include "core/modules/city/formats/stamps.h"

#include "core/base/text.h"
#include "core/engine/new_map.h"
#include "core/io/files.h"
#include "core/modules/city/formats/layout_grid.h"
#include "core/modules/city/formats/layout_text.h"

namespace roam {

Result<city::StampLibrary> readStamps(const Registry& registry, const std::string& folder)
{
    const Result<Scenario> blank =
        newTileWorld(registry, 1, 1, {std::string(city::Design::module)});
    if (!blank) {
        return fail(blank.error());
    }
    city::StampLibrary library;
    for (const std::string& path : filesIn(folder)) {
        const Result<std::string> text = readTextFile(path, LayoutGrid::maxBytes);
        Result<city::Layout> layout = text.and_then(
            [&](const std::string& all) { return parseLayoutText(all, blank->scene); });
        if (!layout) {
            return fail(layout.error().inFile(path));
        }
        library.stamps.push_back({stemOf(path),
                                  std::string(trimmed(text->substr(1, text->find('\n')))),
                                  std::move(*layout)});
    }
    return library;
}

} // namespace roam
