#pragma once

#include "core/sim/map_frame.h"
#include "core/sim/record.h"

#include <memory>

class QSaveFile;

namespace roam {

/// Writes events as JSON Lines while they come. The file appears, whole, on finish().
class EventFile {
public:
    EventFile(const std::string& path, const MapFrame& frame);
    ~EventFile();

    Status write(std::span<const Event> events);
    Status finish();

private:
    Status failure() const;

    std::unique_ptr<QSaveFile> m_file;
    MapFrame m_frame;
    Status m_opened;
};

} // namespace roam
