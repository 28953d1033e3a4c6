#include "core/formats/grib_bytes.h"

#include "core/formats/files.h"

#include <QtEndian>

#include <archive.h>
#include <fmt/core.h>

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
    while (std::ssize(plain) <= mostGribBytes) {
        const la_ssize_t count =
            opened ? archive_read_data(reader.get(), part.data(), part.size()) : -1;
        if (count < 0) {
            return fail("the compressed file is cut off or damaged");
        }
        if (count == 0) {
            return plain;
        }
        plain.append(part, 0, static_cast<std::size_t>(count));
    }
    return fail(
        fmt::format("unpacked, the file is over the limit of {} MiB", mostGribBytes / mebibyte));
}

/// Sections 1 to 7 in order, with 2 optional. A further field starts again at 2, 3 or 4.
bool haveSoundLengths(std::string_view sections)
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

Status checkMessages(std::string_view bytes)
{
    std::size_t start = bytes.find(opening);
    if (start == std::string_view::npos) {
        return fail("not a GRIB file");
    }
    for (int number = 1; start != std::string_view::npos; ++number) {
        const std::string_view rest = bytes.substr(start);
        const auto refuse = [&](const char* cause) {
            return fail(cause, fmt::format("message {}", number));
        };
        if (rest.size() < indicatorBytes) {
            return refuse("the file is cut off");
        }
        std::size_t length = opening.size();
        if (rest[7] == 2) {
            length = qFromBigEndian<quint64>(rest.data() + 8);
            if (length > rest.size()) {
                return refuse("the file is cut off");
            }
            if (length < indicatorBytes ||
                !haveSoundLengths(rest.substr(indicatorBytes, length - indicatorBytes))) {
                return refuse("damaged: its sections do not fit together");
            }
        } else if (rest[7] == 1) {
            length = std::max<std::size_t>(length, qFromBigEndian<quint32>(rest.data() + 4) >> 8);
        }
        start = bytes.find(opening, start + length);
    }
    return {};
}

} // namespace

bool looksLikeGrib(std::string_view bytes)
{
    // A bulletin's header may come first. The edition, after the length, is no printable letter.
    const std::size_t mark = bytes.substr(0, 1024).find("GRIB");
    return isCompressed(bytes) || (mark != std::string_view::npos && mark + 7 < bytes.size() &&
                                   (bytes[mark + 7] == 1 || bytes[mark + 7] == 2));
}

Result<std::string> readGribBytes(const std::string& path)
{
    return readFile(path, mostGribBytes).and_then(decompressed).and_then([](std::string&& bytes) {
        return checkMessages(bytes).map([&] { return std::move(bytes); });
    });
}

} // namespace roam
