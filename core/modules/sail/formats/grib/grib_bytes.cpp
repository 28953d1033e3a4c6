#include "core/modules/sail/formats/grib/grib_bytes.h"

#include "core/io/files.h"

#include <QtEndian>

#include <archive.h>

#include <cstring>
#include <memory>

namespace roam {
namespace {

constexpr std::string_view opening = "GRIB";
constexpr std::string_view closing = "7777";
constexpr std::size_t indicatorBytes = 16;

bool isCompressed(std::string_view bytes)
{
    return bytes.starts_with("\x1f\x8b") || bytes.starts_with("BZh");
}

Result<std::string> decompressed(std::string bytes)
{
    if (!isCompressed(bytes)) {
        return bytes;
    }
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(),
                                                                        archive_read_free);
    archive_read_support_filter_gzip(reader.get());
    archive_read_support_filter_bzip2(reader.get());
    archive_read_support_format_raw(reader.get());
    archive_entry* entry = nullptr;
    const bool opened =
        archive_read_open_memory(reader.get(), bytes.data(), bytes.size()) == ARCHIVE_OK &&
        archive_read_next_header(reader.get(), &entry) == ARCHIVE_OK;
    std::string plain;
    std::string part(mebibyte, '\0');
    while (std::ssize(plain) <= maxGribBytes) {
        const la_ssize_t count =
            opened ? archive_read_data(reader.get(), part.data(), part.size()) : -1;
        if (count < 0) {
            return fail(msg("the compressed file is cut off or damaged"));
        }
        if (count == 0) {
            return plain;
        }
        plain.append(part, 0, static_cast<std::size_t>(count));
    }
    return fail(msg("unpacked, the file is over the limit of %1 MiB", maxGribBytes / mebibyte));
}

/// Sections 1 to 7 must come in order, and section 2 is optional. A further field starts again at
/// 2, 3 or 4.
bool haveValidLengths(std::string_view sections)
{
    constexpr std::size_t headBytes = 5;
    int previous = 0;
    while (sections.size() >= headBytes) {
        const std::size_t length = qFromBigEndian<quint32>(sections.data());
        const int number = static_cast<unsigned char>(sections[4]);
        const bool follows = previous == 7
                                 ? number >= 2 && number <= 4
                                 : number == previous + 1 || (previous == 1 && number == 3);
        if (!follows || length < headBytes || length > sections.size()) {
            return false;
        }
        sections.remove_prefix(length);
        previous = number;
    }
    return previous == 7 && sections == closing;
}

Error cutOffError()
{
    return {msg("the file is cut off")};
}

Error badSectionsError()
{
    return {msg("damaged: its sections do not fit together")};
}

/// `rest` starts with the message.
Result<std::size_t> lengthOfEdition2(std::string_view rest)
{
    const std::size_t length = qFromBigEndian<quint64>(rest.data() + 8);
    if (length > rest.size()) {
        return fail(cutOffError());
    }
    if (length < indicatorBytes ||
        !haveValidLengths(rest.substr(indicatorBytes, length - indicatorBytes))) {
        return fail(badSectionsError());
    }
    return length;
}

/// The sections of edition 1 are the product definition, then the grid and the bitmap if the
/// product definition's flags say so, then the data.
Result<std::size_t> lengthOfEdition1(std::string_view rest)
{
    const auto lengthAt = [&](std::size_t at) -> std::size_t {
        return at + 4 <= rest.size() ? qFromBigEndian<quint32>(rest.data() + at) >> 8 : 0;
    };
    constexpr std::size_t productAt = 8;
    constexpr std::size_t minSection = 6;
    std::size_t dataAt = productAt + lengthAt(productAt);
    bool isValid = dataAt >= productAt + 28;
    for (const int flag : {0x80, 0x40}) {
        if ((rest[productAt + 7] & flag) != 0) {
            isValid = isValid && lengthAt(dataAt) >= minSection;
            dataAt += lengthAt(dataAt);
        }
    }
    std::size_t length = lengthAt(opening.size());
    std::size_t dataLength = lengthAt(dataAt);
    // For a message of over 8 MiB, ECMWF gives the length in units of 120 bytes, and puts the
    // amount to subtract in the data section's length.
    constexpr std::size_t largeMark = 1 << 23;
    constexpr std::size_t unit = 120;
    if (length > largeMark && dataLength < unit) {
        length = (length - largeMark) * unit - dataLength + closing.size();
        dataLength = minSection;
    }
    if (length > rest.size()) {
        return fail(cutOffError());
    }
    if (!isValid || dataLength < minSection || dataAt + dataLength + closing.size() > length ||
        !rest.substr(0, length).ends_with(closing)) {
        return fail(badSectionsError());
    }
    return length;
}

/// Checks each message and drops the bytes between them, which ecCodes might take for a message
/// that has not been checked.
Result<std::string> validMessages(std::string bytes)
{
    std::size_t kept = 0;
    int number = 1;
    for (std::size_t start = bytes.find(opening); start != std::string::npos;) {
        const std::string_view rest = std::string_view(bytes).substr(start);
        if (rest.size() < indicatorBytes) {
            return fail(cutOffError().cause, msg("message %1", number));
        }
        if (rest[7] != 1 && rest[7] != 2) {
            start = bytes.find(opening, start + 1);
            continue;
        }
        const Result<std::size_t> length =
            rest[7] == 1 ? lengthOfEdition1(rest) : lengthOfEdition2(rest);
        if (!length) {
            return fail(length.error().cause, msg("message %1", number));
        }
        std::memmove(&bytes[kept], rest.data(), *length);
        kept += *length;
        ++number;
        start = bytes.find(opening, start + *length);
    }
    bytes.resize(kept);
    return kept > 0 ? Result<std::string>(std::move(bytes))
                    : fail(msg("not a GRIB file of edition 1 or 2"));
}

} // namespace

bool hasGribMark(std::string_view bytes)
{
    // A bulletin's header may come first. The edition byte is not printable, so plain text cannot
    // match.
    const std::size_t mark = bytes.substr(0, 1024).find("GRIB");
    return mark != std::string_view::npos && mark + 7 < bytes.size() &&
           (bytes[mark + 7] == 1 || bytes[mark + 7] == 2);
}

bool looksLikeGrib(std::string_view bytes)
{
    return isCompressed(bytes) || hasGribMark(bytes);
}

Result<std::string> readGribBytes(const std::string& path)
{
    return readFile(path, maxGribBytes).and_then(decompressed).and_then(validMessages);
}

} // namespace roam
