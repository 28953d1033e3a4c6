#pragma once

#include "core/base/result.h"
#include "core/modules/trace/row.h"

namespace roam::trace {

/// Reads the lines after a trace's header, in one syntax.
class RowParser {
public:
    virtual ~RowParser() = default;

    /// Fills in an empty `row`, and gives false for a line that holds none. An error is about this
    /// line alone.
    virtual Result<bool> parse(std::string_view line, Row& row) = 0;
    /// The keys of good rows that could not be kept. It lists only the first few.
    virtual std::vector<std::string> keysLeftOut() const { return {}; }
};

/// The start of a user's text, for a message.
inline std::string_view excerptOf(std::string_view text)
{
    constexpr std::size_t maxBytes = 40;
    std::size_t end = std::min(text.size(), maxBytes);
    // A character is not cut in two.
    while (end > 0 && end < text.size() && (text[end] & 0xc0) == 0x80) {
        --end;
    }
    return text.substr(0, end);
}

} // namespace roam::trace
