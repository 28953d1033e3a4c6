#include "core/modules/trace/formats/trace_reader.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/modules/trace/formats/csv_rows.h"

namespace roam::trace {
namespace {

constexpr std::size_t maxBadLinesListed = 10;

Message noHeaderText()
{
    return msg("a trace starts with a line such as {\"format\": \"roamscope-trace\", "
               "\"version\": 1}, or with the columns t, id, x and y");
}

} // namespace

Status TraceReader::read(std::string_view bytes)
{
    if (!m_lineEnd) {
        chooseLineEnd(bytes);
    }
    while (!bytes.empty()) {
        const std::size_t end = bytes.find(m_lineEnd.value_or('\n'));
        std::string_view line = bytes.substr(0, end);
        if (m_partLine.size() + line.size() > limits::lineBytes) {
            return fail(msg("a line of a trace is at most %1 MiB", limits::lineBytes / mebibyte),
                        msg("line %1", m_lineNumber + 1));
        }
        if (end == std::string_view::npos) {
            m_partLine += line;
            break;
        }
        if (!m_partLine.empty()) {
            line = m_partLine += line;
        }
        ++m_lineNumber;
        if (const Status status = readLine(line); !status) {
            return fail(status.error().cause, msg("line %1", m_lineNumber));
        }
        m_partLine.clear();
        bytes.remove_prefix(end + 1);
    }
    return {};
}

Trace TraceReader::soFar(bool endsInstant) const
{
    std::optional<TraceBuilder> ended;
    if (endsInstant) {
        ended.emplace(m_builder).endInstant();
    }
    Trace trace = ended ? ended->trace() : m_builder.trace();
    trace.unitsPerTile = m_header.unitsPerTile;
    trace.map = m_header.map;
    trace.badLines = m_badLines;
    trace.warnings = warnings();
    return trace;
}

Result<Trace> TraceReader::finish() const
{
    if (!hasHeader()) {
        return fail(m_partLine.empty() ? noHeaderText() : msg("the header has no line end yet"));
    }
    Trace trace = soFar(true);
    if (trace.rows == 0 && m_badLines > 0) {
        const Error& first = m_firstErrors.front();
        return fail(msg("%1, and no other row can be read either", first.cause), first.place);
    }
    if (!trimmed(m_partLine).empty()) {
        trace.warnings.push_back(
            msg("line %1 is left out: it has no line end, so it may be half written",
                m_lineNumber + 1));
    }
    return trace;
}

/// Some spreadsheets end their lines with CR alone. The first line decides.
void TraceReader::chooseLineEnd(std::string_view bytes)
{
    const std::size_t end = bytes.find_first_of("\r\n");
    const std::size_t next = bytes.find_first_not_of('\r', end);
    if (next != std::string_view::npos) {
        m_lineEnd = bytes[next] == '\n' || m_partLine.ends_with('\r') ? '\n' : '\r';
    }
}

Status TraceReader::readLine(std::string_view line)
{
    if (!m_parser) {
        return readHeader(line);
    }
    m_row.clear();
    const Result<bool> isRow = m_parser->parse(line, m_row);
    if (isRow && !*isRow) {
        return {};
    }
    const Status status = isRow ? m_builder.check(m_row) : fail(isRow.error());
    if (status) {
        return m_builder.add(m_row);
    }
    ++m_badLines;
    if (m_firstErrors.size() < maxBadLinesListed) {
        m_firstErrors.push_back({status.error().cause, msg("line %1", m_lineNumber)});
    }
    return {};
}

Status TraceReader::readHeader(std::string_view line)
{
    if (constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
        line.starts_with(byteOrderMark)) {
        line.remove_prefix(byteOrderMark.size());
    }
    if (trimmed(line).starts_with('{')) {
        return parseJsonHeader(line).map([&](JsonHeader&& header) {
            m_header = std::move(header);
            m_parser = makeJsonRowParser();
        });
    }
    if (isCsvHeader(line)) {
        return makeCsvRowParser(line).map(
            [&](std::unique_ptr<RowParser>&& parser) { m_parser = std::move(parser); });
    }
    return m_lineNumber < lastCsvHeaderLine ? Status() : fail(noHeaderText());
}

std::vector<Message> TraceReader::warnings() const
{
    std::vector<Message> all;
    all.reserve(m_firstErrors.size());
    for (const Error& error : m_firstErrors) {
        all.push_back(msg("%1 is skipped: %2", error.place, error.cause));
    }
    if (const std::int64_t rest = m_badLines - std::ssize(m_firstErrors); rest > 0) {
        all.push_back(plural("%n more bad line(s) (is|are) skipped", rest));
    }
    if (const std::vector<std::string> keys = m_parser->keysLeftOut(); !keys.empty()) {
        all.push_back(msg("these keys are left out, since a field is a number, a text or a flag "
                          "of an entity: %1",
                          join(keys)));
    }
    return all;
}

} // namespace roam::trace
