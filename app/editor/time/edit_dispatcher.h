#pragma once

#include "app/editor/document/document.h"
#include "core/sim/entity.h"
#include "core/sim/form.h"

#include <QtQml/qqmlregistration.h>

namespace roam::editor {

class TimeCursor;

/// Sends commands to the document, as Design or as Live edits.
class EditDispatcher : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(bool live READ isLive WRITE setLive NOTIFY modeChanged)

public:
    EditDispatcher(Document& document, const TimeCursor& cursor);

    bool isLive() const { return m_mode == EditMode::Live; }
    void setLive(bool live);
    /// Returns the mode that the user has chosen, or Live for an edit that is always Live.
    EditMode modeFor(bool alwaysLive = false) const { return alwaysLive ? EditMode::Live : m_mode; }

    /// Returns the scene against which an edit in `mode` is proposed and checked.
    const Scene& scene(EditMode mode) const;

    /// Applies a command as an undo step. If its check fails, emits refused() and returns false.
    bool apply(const Command& command, EditMode mode,
               Document::Merge merge = Document::Merge::Never);

    /// Returns the settings of an entity, or those of every module if `entity` is null.
    std::vector<Form> forms(EntityId entity) const;

Q_SIGNALS:
    void modeChanged();
    void refused(const QString& reason);
    /// A logged Live edit no longer passes its check, so the run goes on without it.
    void inputSkipped(const QString& message);

private:
    void reportSkippedInputs();

    Document& m_document;
    const TimeCursor& m_cursor;
    EditMode m_mode = EditMode::Design;
    /// The snapshot's scene, with any Live edits that are still on their way to the engine.
    Scene m_liveScene;
    std::size_t m_skippedInputs = 0;
};

} // namespace roam::editor
