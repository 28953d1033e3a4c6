#pragma once

#include "core/modules/trace/formats/json_rows.h"
#include "core/modules/trace/trace_builder.h"

namespace roam::trace {

/// Reads a trace in either syntax from UTF-8 that arrives in pieces of any size.
class TraceReader {
public:
    explicit TraceReader(TraceBuilder builder = TraceBuilder()) : m_builder(std::move(builder)) {}

    /// Reads the lines that `bytes` completes, and skips the bad ones. It fails on a bad header or
    /// a limit, and must then be given no more.
    Status read(std::string_view bytes);
    bool hasHeader() const { return m_parser != nullptr; }
    bool isWithinLine() const { return !m_partLine.empty(); }
    /// The trace so far of a file that is growing, with or without its last instant. It needs the
    /// header.
    Trace soFar(bool endsInstant) const;
    /// The trace of all the whole lines, for a file that is being opened. More may still be read.
    Result<Trace> finish() const;

private:
    void chooseLineEnd(std::string_view bytes);
    Status readLine(std::string_view line);
    Status readHeader(std::string_view line);
    std::vector<Message> warnings() const;

    TraceBuilder m_builder;
    JsonHeader m_header;
    std::unique_ptr<RowParser> m_parser; ///< Null until the header is read.
    Row m_row;
    std::optional<char> m_lineEnd;
    std::string m_partLine;
    std::int64_t m_lineNumber = 0;
    std::int64_t m_badLines = 0;
    std::vector<Error> m_firstErrors;
};

} // namespace roam::trace
