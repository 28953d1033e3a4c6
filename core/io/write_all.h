#pragma once

#include "core/base/result.h"

#include <QIODevice>

#include <string_view>

namespace roam {

/// QSaveFile::commit() does not notice that flushing has failed, and would put a truncated file in
/// place. Unbuffered writes report the failure at once.
inline constexpr QIODevice::OpenMode unbufferedWriting =
    QIODevice::WriteOnly | QIODevice::Unbuffered;

/// Writes in a loop, because a write that fills the disk only writes fewer bytes. The next one
/// fails, and sets the device's error.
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

/// The error for a device that has just failed to open or to write.
inline Error writeError(const QIODevice& device)
{
    return {msg("cannot be written: %1", device.errorString().toStdString())};
}

} // namespace roam
