#pragma once

/// \file
/// Reads the cells of `.xlsx` and `.ods` workbooks.

#include "core/sim/text_reading.h"

namespace roam {

/// A page for each sheet that is not empty, with a tab between cells. The cells that a merged cell
/// covers hold mergedLeft or mergedUp. There is at least one page.
Result<TextPages> readWorkbook(const std::string& path);

/// Whether the first bytes of a file are those of a workbook.
bool looksLikeWorkbook(std::string_view head);

} // namespace roam
