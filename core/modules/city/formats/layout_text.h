#pragma once

/// \file
/// Cities as grids of letters, which docs/layout-text.md specifies.

#include "core/engine/scenario.h"
#include "core/modules/city/model/layout.h"

namespace roam {

/// `scene` holds a city, whose types the text may use. Errors give the row and column, from 0.
/// readLayout() also tells what was guessed.
Result<city::Layout> parseLayoutText(std::string_view text, const Scene& scene);
Result<city::Layout> parseLayoutText(std::string_view text,
                                     const std::shared_ptr<const city::Catalogue>& catalogue);

struct LayoutText {
    std::string text;
    /// What the text cannot hold, each as a phrase: "the land under 2 built tiles".
    std::vector<Message> losses;
};

/// With `separator` between cells, such as "\t" for a spreadsheet.
LayoutText layoutText(const city::Layout& layout, std::string_view separator = {});

/// A city on a map of the size that the file gives, or else of its grid. Each guess is a warning.
Result<Scenario> readLayoutFile(const Registry& registry, const std::string& path,
                                const Warn& warn = ignoreWarning);

} // namespace roam
