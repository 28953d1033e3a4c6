#include "core/document/event_file.h"

#include "core/engine/entities.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/io/write_all.h"

#include <QSaveFile>

namespace roam {

EventFile::EventFile(const std::string& path, const MapFrame& frame)
    : m_file(std::make_unique<QSaveFile>(QString::fromStdString(path))),
      m_frame(frame),
      m_opened(checkReplaceable(path))
{
    if (m_opened && !m_file->open(unbufferedWriting)) {
        m_opened = failure();
    }
}

EventFile::~EventFile() = default;

Status EventFile::write(std::span<const Event> events)
{
    std::string lines;
    for (const Event& event : events) {
        lines += jsonLine(eventRecord(event, m_frame)) + '\n';
    }
    return m_opened.and_then([&] { return writeAll(*m_file, lines) ? Status() : failure(); });
}

Status EventFile::finish()
{
    return m_opened.and_then([&] { return m_file->commit() ? Status() : failure(); });
}

Status EventFile::failure() const
{
    return fail(writeError(*m_file).inFile(m_file->fileName().toStdString()));
}

} // namespace roam
