#include "app/desktop/tiled/link_follower.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/editor/document/document.h"
#include "app/editor/support/notices.h"
#include "app/render/tiled/tiled_images.h"
#include "core/modules/tiled/formats/following.h"

#include <QApplication>
#include <QFileInfo>

namespace roam::desktop {

LinkFollower::LinkFollower(editor::Document& document, editor::Notices& notices)
    : m_document(document), m_notices(notices)
{
    m_timer.setInterval(std::chrono::milliseconds(250));
    connect(&m_timer, &QTimer::timeout, this, &LinkFollower::poll);
    connect(&document, &editor::Document::edited, this, &LinkFollower::watchDocument);
    connect(&document, &editor::Document::replaced, this, [this] {
        m_file.clear();
        m_timer.stop();
        m_worker.stop();
        setTrouble({});
        watchDocument();
        Q_EMIT changed();
    });
}

Status LinkFollower::link(const QString& path, const tiled::SharedMap& map, const Warn& warn)
{
    return tiled::followMap(m_document.revision().scenario(), map, warn)
        .map([&](Scenario&& linked) {
            const QFileInfo file(path);
            linked.scene.editDesign<tiled::Design>().link = file.absoluteFilePath().toStdString();
            m_document.source().watch({});
            m_document.commit(tr("Link to %1").arg(file.fileName()), Revision(std::move(linked)));
        });
}

void LinkFollower::unlink()
{
    m_document.commit(tr("End the link"), Revision(withoutLinks(m_document.revision().scenario())));
}

void LinkFollower::watchDocument()
{
    const tiled::Design* design = tiled::designOf(m_document.revision().scene());
    const QString file = design != nullptr ? toQString(design->link) : QString();
    if (const tiled::SharedMap map = file.isEmpty() ? nullptr : design->map;
        map != m_watchedMap || file != m_file) {
        m_watchedMap = map;
        m_watched.clear();
    }
    if (file == m_file) {
        return;
    }
    // With no stamps, the files are read once more. That catches a change made while they opened.
    m_file = file;
    m_worker.stop();
    m_polled.clear();
    m_read.clear();
    m_trouble.clear();
    file.isEmpty() ? m_timer.stop() : m_timer.start();
    Q_EMIT changed();
}

void LinkFollower::poll()
{
    // A dialog may be saving, exporting or asking about the document as it is.
    if (m_worker.isBusy() || QApplication::activeModalWidget() != nullptr) {
        return;
    }
    if (m_watched.empty()) {
        m_watched = tiled::watchedFilesOf(*tiled::designOf(m_document.revision().scene()));
    }
    m_worker.start([this, files = m_watched](const editor::LatestJobWorker::Task& task) {
        Stamps stamps;
        for (const std::string& file : files) {
            stamps[file] = editor::FileStamp::of(toQString(file));
        }
        task.deliver([this, stamps = std::move(stamps)] { readIfSettled(stamps); });
    });
}

/// A file that is the same at two polls has probably been written in full.
void LinkFollower::readIfSettled(Stamps stamps)
{
    const auto wasRead = [&](const Stamps::value_type& file) {
        return m_read.contains(file.first) && m_read[file.first] == file.second;
    };
    if (std::exchange(m_polled, stamps) != stamps || std::ranges::all_of(stamps, wasRead)) {
        return;
    }
    const auto hasChanged = [&](const std::string& file) {
        return m_read.contains(file) && stamps.contains(file) && m_read[file] != stamps[file];
    };
    const bool hasNewArt = std::ranges::any_of(m_watchedMap->imagePaths(), hasChanged);
    m_worker.start([this, hasNewArt, stamps = std::move(stamps), path = m_file.toStdString(),
                    &registry = m_document.registry()](const editor::LatestJobWorker::Task& task) {
        QStringList warnings;
        const Result<tiled::SharedMap> map =
            tiled::readLinkedMap(registry, path, editor::appendTo(warnings));
        task.deliver([this, map, warnings, hasNewArt, stamps] {
            if (QApplication::activeModalWidget() == nullptr) {
                // Older stamps stay, so that undoing this version does not look like a change.
                for (const auto& [file, stamp] : stamps) {
                    m_read[file] = stamp;
                }
                follow(map, warnings, hasNewArt);
            }
        });
    });
}

void LinkFollower::follow(const Result<tiled::SharedMap>& map, QStringList warnings, bool hasNewArt)
{
    if (map && !hasNewArt && tiled::haveSameContent(*m_watchedMap, **map)) {
        setTrouble({});
        return;
    }
    QStringList changes;
    Result<Scenario> followed = map.and_then([&](const tiled::SharedMap& read) {
        return tiled::checkNothingIsLost(*m_watchedMap, *read).and_then([&] {
            return tiled::followMap(m_document.revision().scenario(), read,
                                    editor::appendTo(changes));
        });
    });
    if (!followed) {
        setTrouble(translated(followed.error()));
        return;
    }
    setTrouble({});
    warnings << render::unreadableImages(followed->scene);
    // A saved document catches up when it is opened, so a new version alone needs no saving.
    const bool wasClean = m_document.undoStack().isClean();
    const QString name = QFileInfo(m_file).fileName();
    // Each version holds a whole map, so those in a row merge. A clean step would not.
    if (wasClean) {
        m_document.undoStack().resetClean();
    }
    m_document.commit(tr("Follow %1").arg(name), Revision(std::move(*followed)),
                      editor::Document::Merge::WithSameLabel);
    if (wasClean) {
        m_document.undoStack().setClean();
    }
    constexpr int maxWarnings = 4;
    m_notices.post(
        (QStringList(tr("Updated from %1").arg(name)) + (changes + warnings).mid(0, maxWarnings))
            .join('\n'));
}

void LinkFollower::setTrouble(const QString& trouble)
{
    if (std::exchange(m_trouble, trouble) == trouble) {
        return;
    }
    if (!trouble.isEmpty()) {
        m_notices.post(tr("The map stays as it was. %1").arg(trouble));
    }
    Q_EMIT changed();
}

} // namespace roam::desktop
