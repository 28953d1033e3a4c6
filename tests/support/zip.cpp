#include "tests/support/zip.h"

#include <archive.h>
#include <archive_entry.h>

#include <memory>

namespace roam::test {

std::string zipped(const std::vector<std::pair<std::string, std::string>>& files)
{
    std::string bytes;
    const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(),
                                                                      archive_write_free);
    archive_write_set_format_zip(zip.get());
    archive_write_set_bytes_in_last_block(zip.get(), 1);
    archive_write_open(
        zip.get(), &bytes, nullptr,
        [](archive*, void* into, const void* data, std::size_t size) {
            static_cast<std::string*>(into)->append(static_cast<const char*>(data), size);
            return static_cast<la_ssize_t>(size);
        },
        nullptr);
    for (const auto& [path, content] : files) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(
            archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), path.c_str());
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_size(entry.get(), std::ssize(content));
        archive_write_header(zip.get(), entry.get());
        archive_write_data(zip.get(), content.data(), content.size());
    }
    archive_write_close(zip.get());
    return bytes;
}

} // namespace roam::test
