#pragma once

#include "core/modules/trace/formats/row_parser.h"

#include <memory>

namespace roam::trace {

inline constexpr std::string_view traceFormatName = "roamscope-trace";

struct JsonHeader {
    double unitsPerTile = 1;
    std::string map;
};

Result<JsonHeader> parseJsonHeader(std::string_view line);

std::unique_ptr<RowParser> makeJsonRowParser();

} // namespace roam::trace
