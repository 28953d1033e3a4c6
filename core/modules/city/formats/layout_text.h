#pragma once

/// \file
/// Cities as grids of letters, which docs/cities.md specifies.

#include "core/engine/scenario.h"
#include "core/modules/city/model/layout.h"

namespace roam {

/// `scene` holds a city, whose types the text may use. Errors give the row and column, from 0.
Result<city::Layout> parseLayoutText(std::string_view text, const Scene& scene);
Result<city::Layout> parseLayoutText(std::string_view text,
                                     const std::shared_ptr<const city::Catalogue>& catalogue);

struct LayoutText {
    std::string text;
    /// What the text cannot hold, each as a phrase: "the settings of 2 buildings".
    std::vector<Message> losses;
};

/// With `separator` between cells, such as "\t" for a spreadsheet.
LayoutText layoutText(const city::Layout& layout, std::string_view separator = {});

/// A city on a map that is just the size of the file's grid.
Result<Scenario> readLayoutFile(const Registry& registry, const std::string& path);

} // namespace roam
