#pragma once

#include <QIODevice>

#include <string_view>

namespace roam {

/// QSaveFile::commit() does not notice that flushing has failed, and would put a cut file in place.
inline constexpr QIODevice::OpenMode unbufferedWriting =
    QIODevice::WriteOnly | QIODevice::Unbuffered;

/// A write that fills the disk is merely short. It is the next one that fails, and gives the cause.
inline bool writeAll(QIODevice& device, std::string_view bytes)
{
    while (!bytes.empty()) {
        const qint64 written = device.write(bytes.data(), static_cast<qint64>(bytes.size()));
        if (written <= 0) {
            return false;
        }
        bytes.remove_prefix(written);
    }
    return true;
}

} // namespace roam
