#include "core/modules/tiled/formats/cell_text.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/modules/tiled/description.h"

#include <QByteArray>
#include <QScopeGuard>
#include <QtEndian>

#include <fmt/core.h>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <bit>
#include <charconv>

namespace roam::tiled {
namespace {

static_assert(std::endian::native == std::endian::little, "Gids are copied as they are stored");

constexpr std::size_t cellsPerPiece = 1 << 14;

bool isBlank(char letter)
{
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

/// Writes a stream of cells into an area, row by row.
class AreaFiller {
public:
    AreaFiller(const TileRect& area, CellsBuilder& into) : m_area(area), m_into(into) {}

    /// How many cells to decode at once. It allows one more than the area holds, to detect excess
    /// data.
    std::size_t pieceSize() const
    {
        return std::min<std::size_t>(cellsPerPiece, m_area.area() + 1);
    }
    std::int64_t count() const { return m_count; }
    Tile cellAt(std::int64_t index) const
    {
        const int width = std::max(m_area.width, 1);
        return m_area.corner() +
               Tile{static_cast<int>(index % width), static_cast<int>(index / width)};
    }

    Status add(std::span<const Gid> cells)
    {
        if (m_count + std::ssize(cells) > m_area.area()) {
            return wrongCount(msg("more"));
        }
        while (!cells.empty()) {
            const Tile start = cellAt(m_count);
            const std::span row =
                cells.first(std::min<std::size_t>(cells.size(), m_area.endX() - start.x));
            if (Status status = m_into.putRow(start, row); !status) {
                return status;
            }
            m_count += std::ssize(row);
            cells = cells.subspan(row.size());
        }
        return {};
    }

    Status finish() const
    {
        return m_count == m_area.area() ? Status() : wrongCount(verbatim(std::to_string(m_count)));
    }

private:
    Status wrongCount(const Message& found) const
    {
        return fail(msg("expected %1 x %2 = %3 cells, but the data holds %4", m_area.width,
                        m_area.height, m_area.area(), found));
    }

    TileRect m_area;
    CellsBuilder& m_into;
    std::int64_t m_count = 0;
};

Status decodeCsv(std::string_view text, AreaFiller& filler)
{
    const auto isSeparator = [](char letter) { return letter == ',' || isBlank(letter); };
    std::vector<Gid> piece;
    const char* const end = text.end();
    for (const char* next = std::find_if_not(text.begin(), end, isBlank); next != end;) {
        Gid gid = 0;
        const auto [after, error] = std::from_chars(next, end, gid);
        if (error != std::errc() || (after != end && !isSeparator(*after))) {
            constexpr std::size_t maxQuoted = 20;
            const std::string_view word(next, std::find_if(next, end, isSeparator));
            return fail(msg("cell %1 holds \"%2\", which is not a tile's number",
                            filler.cellAt(filler.count() + std::ssize(piece)).text(),
                            word.substr(0, maxQuoted)));
        }
        piece.push_back(gid);
        if (piece.size() == cellsPerPiece) {
            if (Status status = filler.add(std::exchange(piece, {})); !status) {
                return status;
            }
        }
        next = std::find_if_not(after, end, isBlank);
        if (next != end && *next == ',') {
            next = std::find_if_not(next + 1, end, isBlank);
        }
    }
    return filler.add(piece);
}

/// `read` fills as much as it can of the bytes that it is given, and says how many that was.
Status decodeBytes(AreaFiller& filler, const auto& read)
{
    std::vector<Gid> piece(filler.pieceSize());
    const std::span room = std::as_writable_bytes(std::span(piece));
    for (std::size_t filled = room.size(); filled == room.size();) {
        const Result<std::size_t> got = read(room);
        if (!got) {
            return fail(got.error());
        }
        filled = *got;
        if (Status status = filler.add(std::span(piece).first(filled / sizeof(Gid))); !status) {
            return status;
        }
        if (filled % sizeof(Gid) != 0) {
            return fail(msg("the data ends in the middle of a cell"));
        }
    }
    return {};
}

Status decodePlain(std::string_view bytes, AreaFiller& filler)
{
    return decodeBytes(filler, [&](std::span<std::byte> room) -> Result<std::size_t> {
        const std::size_t size = bytes.copy(reinterpret_cast<char*>(room.data()), room.size());
        bytes.remove_prefix(size);
        return size;
    });
}

Status decodeDeflated(std::string_view bytes, AreaFiller& filler)
{
    constexpr int eitherHeader = MAX_WBITS + 32;
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(bytes.data()),
                    .avail_in = static_cast<uInt>(bytes.size())};
    inflateInit2(&stream, eitherHeader);
    const QScopeGuard release([&] { inflateEnd(&stream); });
    return decodeBytes(filler, [&](std::span<std::byte> room) -> Result<std::size_t> {
        stream.next_out = reinterpret_cast<Bytef*>(room.data());
        stream.avail_out = room.size();
        if (inflate(&stream, Z_NO_FLUSH) != Z_STREAM_END && stream.avail_out > 0) {
            return fail(msg("the compressed data is damaged: %1",
                            stream.msg != nullptr ? verbatim(stream.msg) : msg("it is cut off")));
        }
        return room.size() - stream.avail_out;
    });
}

Status decodeZstd(std::string_view bytes, AreaFiller& filler)
{
    ZSTD_DCtx* stream = ZSTD_createDCtx();
    const QScopeGuard release([&] { ZSTD_freeDCtx(stream); });
    ZSTD_inBuffer in{bytes.data(), bytes.size(), 0};
    std::size_t pending = 1;
    return decodeBytes(filler, [&](std::span<std::byte> room) -> Result<std::size_t> {
        ZSTD_outBuffer out{room.data(), room.size(), 0};
        while (out.pos < out.size && (pending != 0 || in.pos < in.size)) {
            pending = ZSTD_decompressStream(stream, &out, &in);
            const bool damaged = ZSTD_isError(pending) != 0;
            if (damaged || (pending != 0 && in.pos == in.size && out.pos < out.size)) {
                return fail(
                    msg("the compressed data is damaged: %1",
                        damaged ? verbatim(ZSTD_getErrorName(pending)) : msg("it is cut off")));
            }
        }
        return out.pos;
    });
}

Status decodeBase64(std::string_view text, Encoding encoding, AreaFiller& filler)
{
    QByteArray letters = QByteArrayView(text).toByteArray();
    letters.removeIf(isBlank);
    const auto bytes =
        QByteArray::fromBase64Encoding(std::move(letters), QByteArray::AbortOnBase64DecodingErrors);
    if (!bytes) {
        return fail(msg("the data is not valid base64"));
    }
    const std::string_view view(bytes.decoded.constData(), bytes.decoded.size());
    switch (encoding) {
    case Encoding::Base64: return decodePlain(view, filler);
    case Encoding::Zstd: return decodeZstd(view, filler);
    default: return decodeDeflated(view, filler);
    }
}

/// Calls visit(cells, isLast) with a few whole rows at a time.
void forEachPiece(const Cells& cells, const TileRect& area, const auto& visit)
{
    const int rows = std::max<int>(1, cellsPerPiece / std::max(area.width, 1));
    int y = area.y;
    do {
        const std::vector<Gid> piece =
            cells.read({area.x, y, area.width, std::min(rows, area.endY() - y)});
        y += rows;
        visit(std::span(piece), y >= area.endY());
    } while (y < area.endY());
}

void encodeDigits(const Cells& cells, const TileRect& area, bool asElements, std::string& out)
{
    std::int64_t written = 0;
    forEachPiece(cells, area, [&](std::span<const Gid> piece, bool /*isLast*/) {
        for (const Gid gid : piece) {
            std::array<char, 10> buffer{};
            const std::string_view digits(buffer.data(),
                                          std::to_chars(buffer.begin(), buffer.end(), gid).ptr);
            if (asElements) {
                out += gid != 0 ? fmt::format("\n<tile gid=\"{}\"/>", digits) : "\n<tile/>";
                continue;
            }
            if (written > 0) {
                out += ',';
            }
            if (written++ % area.width == 0) {
                out += '\n';
            }
            out += digits;
        }
    });
    out += '\n';
}

void append(QByteArray& bytes, std::span<const std::byte> more)
{
    bytes.append(reinterpret_cast<const char*>(more.data()), std::ssize(more));
}

/// Part of a deflate stream. It ends on a whole byte, so that the next part can follow it.
QByteArray deflatedPart(std::span<const std::byte> bytes, int level, bool isLast)
{
    constexpr int usualMemory = 8;
    constexpr uLong flushBytes = 16;
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(bytes.data()),
                    .avail_in = static_cast<uInt>(bytes.size())};
    deflateInit2(&stream, std::clamp(level, Z_DEFAULT_COMPRESSION, Z_BEST_COMPRESSION), Z_DEFLATED,
                 -MAX_WBITS, usualMemory, Z_DEFAULT_STRATEGY);
    std::vector<Bytef> room(deflateBound(&stream, bytes.size()) + flushBytes);
    stream.next_out = room.data();
    stream.avail_out = room.size();
    deflate(&stream, isLast ? Z_FINISH : Z_SYNC_FLUSH);
    deflateEnd(&stream);
    return {reinterpret_cast<const char*>(room.data()), stream.next_out - room.data()};
}

/// Compressing is most of the time of an export, so bands of rows are given to all the cores. The
/// bytes do not depend on how many there are.
QByteArray deflated(const Cells& cells, const TileRect& area, bool asGzip, int level)
{
    struct Band {
        QByteArray bytes;
        uLong checksum = 0;
        z_off_t plainSize = 0;
    };
    const auto checksumOf = asGzip ? crc32_z : adler32_z;
    const uLong ofNothing = checksumOf(0, nullptr, 0);
    const int rows = std::max(1, (1 << 18) / std::max(area.width, 1));
    std::vector<Band> bands(std::max(1, (area.height + rows - 1) / rows));
    forEachInParallel(std::ssize(bands), coreCount(), [&](std::int64_t index, int /*thread*/) {
        const int y = area.y + static_cast<int>(index) * rows;
        const std::vector<Gid> gids =
            cells.read({area.x, y, area.width, std::min(rows, area.endY() - y)});
        const std::span plain = std::as_bytes(std::span(gids));
        bands[index] = {
            deflatedPart(plain, level, index + 1 == std::ssize(bands)),
            checksumOf(ofNothing, reinterpret_cast<const Bytef*>(plain.data()), plain.size()),
            std::ssize(plain)};
    });

    // The headers and trailers are those of RFC 1952 and RFC 1950.
    QByteArray bytes = QByteArray::fromHex(asGzip ? "1f8b0800000000000003" : "789c");
    uLong checksum = ofNothing;
    for (const Band& band : bands) {
        bytes += band.bytes;
        checksum =
            (asGzip ? crc32_combine : adler32_combine)(checksum, band.checksum, band.plainSize);
    }
    const auto appendWord = [&](quint32 word) {
        append(bytes, std::as_bytes(std::span(&word, 1)));
    };
    appendWord(asGzip ? checksum : qToBigEndian<quint32>(checksum));
    if (asGzip) {
        appendWord(area.area() * sizeof(Gid));
    }
    return bytes;
}

QByteArray zstdCompressed(const Cells& cells, const TileRect& area, int level)
{
    ZSTD_CCtx* stream = ZSTD_createCCtx();
    ZSTD_CCtx_setParameter(stream, ZSTD_c_compressionLevel, std::clamp(level, 0, ZSTD_maxCLevel()));
    ZSTD_CCtx_setPledgedSrcSize(stream, area.area() * sizeof(Gid));
    QByteArray bytes;
    std::array<std::byte, cellsPerPiece> room;
    forEachPiece(cells, area, [&](std::span<const Gid> piece, bool isLast) {
        ZSTD_inBuffer in{piece.data(), piece.size_bytes(), 0};
        for (bool done = false; !done;) {
            ZSTD_outBuffer out{room.data(), room.size(), 0};
            const std::size_t pending =
                ZSTD_compressStream2(stream, &out, &in, isLast ? ZSTD_e_end : ZSTD_e_continue);
            append(bytes, std::span(room).first(out.pos));
            done = ZSTD_isError(pending) != 0 || (isLast ? pending == 0 : in.pos == in.size);
        }
    });
    ZSTD_freeCCtx(stream);
    return bytes;
}

QByteArray bytesOf(const Cells& cells, const TileRect& area, Encoding encoding, int level)
{
    if (encoding == Encoding::Zstd) {
        return zstdCompressed(cells, area, level);
    }
    if (encoding != Encoding::Base64) {
        return deflated(cells, area, encoding == Encoding::Gzip, level);
    }
    QByteArray bytes;
    forEachPiece(cells, area, [&](std::span<const Gid> piece, bool /*isLast*/) {
        append(bytes, std::as_bytes(piece));
    });
    return bytes;
}

} // namespace

Result<Encoding> encodingOf(const Value& layer)
{
    const std::string_view encoding = textOf(layer["encoding"]);
    const std::string_view compression = textOf(layer["compression"]);
    if (encoding == "xml" || encoding == "csv") {
        return encoding == "xml" ? Encoding::Elements : Encoding::Csv;
    }
    if (encoding != "base64") {
        return fail(unknownName(msg("encoding"), encoding, {"csv", "base64"}));
    }
    for (const auto& [name, meant] :
         {std::pair("", Encoding::Base64), std::pair("zlib", Encoding::Zlib),
          std::pair("gzip", Encoding::Gzip), std::pair("zstd", Encoding::Zstd)}) {
        if (compression == name) {
            return meant;
        }
    }
    return fail(unknownName(msg("compression"), compression, {"zlib", "gzip", "zstd"}));
}

Status decodeCells(std::string_view text, Encoding encoding, const TileRect& area,
                   CellsBuilder& into)
{
    if (std::ranges::all_of(text, isBlank)) {
        return {};
    }
    AreaFiller filler(area, into);
    const bool isDigits = encoding == Encoding::Elements || encoding == Encoding::Csv;
    return (isDigits ? decodeCsv(text, filler) : decodeBase64(text, encoding, filler))
        .and_then([&] { return filler.finish(); });
}

void encodeCells(const Cells& cells, const TileRect& area, Encoding encoding, int level,
                 std::string& out)
{
    if (encoding == Encoding::Elements || encoding == Encoding::Csv) {
        encodeDigits(cells, area, encoding == Encoding::Elements, out);
    } else {
        const QByteArray letters = bytesOf(cells, area, encoding, level).toBase64();
        out.append(letters.constData(), letters.size());
    }
}

} // namespace roam::tiled
