#include "core/io/packed_blocks.h"

#include <algorithm>
#include <cstddef>

extern "C" {
#include <libdynamite.h>
}

namespace roam {
namespace {

constexpr std::uint32_t plainBlockMark = 0x8000'0000;

/// Feeds libdynamite, which takes no notice of a callback's failure and stops only at the stream's
/// end code. So a stream that is cut or too long is continued with end codes.
class DclJob {
public:
    DclJob(std::string_view stream, std::size_t size) : m_stream(stream), m_size(size)
    {
        m_output.reserve(size);
    }

    Result<std::string> run() &&
    {
        if (dynamite_explode(read, write, this) != DYNAMITE_SUCCESS || m_hasFailed ||
            m_output.size() != m_size) {
            return fail(msg("the file is damaged: a block of it cannot be unpacked"));
        }
        return std::move(m_output);
    }

private:
    static std::size_t read(void* buffer, std::size_t size, void* job)
    {
        std::generate_n(static_cast<char*>(buffer), size,
                        [job] { return static_cast<DclJob*>(job)->nextByte(); });
        return size;
    }

    static std::size_t write(void* buffer, std::size_t size, void* job)
    {
        DclJob& self = *static_cast<DclJob*>(job);
        self.m_hasFailed = self.m_hasFailed || size > self.m_size - self.m_output.size();
        if (!self.m_hasFailed) {
            self.m_output.append(static_cast<const char*>(buffer), size);
        }
        return size;
    }

    char nextByte()
    {
        m_hasFailed = m_hasFailed || m_stream.empty();
        if (!m_hasFailed) {
            const char byte = m_stream.front();
            m_stream.remove_prefix(1);
            return byte;
        }
        // Zeroes read as literals of nine bits. Each gap of them is a byte longer than the last, so
        // that an end code soon falls where a literal would start.
        if (m_ending.empty()) {
            m_ending = "\xff\x01" + std::string(++m_gapBytes, '\0');
        }
        const char byte = m_ending.back();
        m_ending.pop_back();
        return byte;
    }

    std::string_view m_stream;
    std::size_t m_size;
    std::string m_output;
    bool m_hasFailed = false;
    std::string m_ending; ///< A gap and an end code, last byte first.
    std::size_t m_gapBytes = 0;
};

} // namespace

Result<std::string> unpackDcl(std::string_view stream, std::size_t size)
{
    return DclJob(stream, size).run();
}

Result<std::string_view> BlockReader::readPlain(std::size_t size)
{
    if (size > m_rest.size()) {
        return fail(msg("the file is cut short"));
    }
    const std::string_view block = m_rest.substr(0, size);
    m_rest.remove_prefix(size);
    return block;
}

Result<std::string> BlockReader::readPacked(std::size_t size)
{
    return readLength().and_then([&](std::uint32_t length) -> Result<std::string> {
        if (length == 0) {
            return std::string(size, '\0');
        }
        if (length == plainBlockMark) {
            return readPlain(size).map([](std::string_view block) { return std::string(block); });
        }
        return readPlain(length).and_then(
            [&](std::string_view stream) { return unpackDcl(stream, size); });
    });
}

Status BlockReader::skipPacked(std::size_t size)
{
    return readLength()
        .and_then([&](std::uint32_t length) {
            return readPlain(length == plainBlockMark ? size : length);
        })
        .map([](std::string_view /*block*/) {});
}

Result<std::uint32_t> BlockReader::readLength()
{
    return readPlain(sizeof(std::uint32_t)).map([](std::string_view bytes) {
        return littleEndian<std::uint32_t>(bytes, 0);
    });
}

} // namespace roam
