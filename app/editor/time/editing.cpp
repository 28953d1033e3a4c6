#include "app/editor/time/editing.h"

#include "app/common/translation.h"
#include "app/editor/time/time_cursor.h"
#include "core/engine/modules.h"

namespace roam::editor {
namespace {

std::vector<Form> formsIn(const Scene& scene, EntityId entity)
{
    std::vector<Form> forms;
    for (const Module* module : modulesOf(scene)) {
        if (!entity || module == moduleOf(entity)) {
            std::ranges::move(module->forms(scene, entity), std::back_inserter(forms));
        }
    }
    return forms;
}

/// A setting that is always Live must show its value at the cursor, not that at tick 0.
void takeLiveSettings(Form& form, const Form& live)
{
    for (Setting& setting : form.settings) {
        const auto twin = std::ranges::find(live.settings, setting.id, &Setting::id);
        if (setting.alwaysLive && twin != live.settings.end()) {
            setting = *twin;
        }
    }
}

} // namespace

Editing::Editing(Document& document, const TimeCursor& cursor)
    : m_document(document), m_cursor(cursor)
{
    connect(&cursor, &TimeCursor::snapshotChanged, this,
            [this] { m_liveScene = m_cursor.snapshot().scene(); });
    connect(&document, &Document::replaced, this, [this] { setLive(false); });
}

void Editing::setLive(bool live)
{
    if (live != isLive()) {
        m_mode = live ? EditMode::Live : EditMode::Design;
        Q_EMIT modeChanged();
    }
}

const Scene& Editing::scene(EditMode mode) const
{
    return mode == EditMode::Live ? m_liveScene : m_document.version().scene();
}

bool Editing::apply(const Command& command, EditMode mode, Document::Merge merge)
{
    tl::expected<Version, Verdict> next;
    QString label = translated(command.label());
    if (mode == EditMode::Design) {
        next = m_document.version().withDesignEdit(command);
    } else if (const Status room = m_document.version().inputs().checkRoomFor(command); !room) {
        next = tl::unexpected(Verdict::refuse(room.error().cause));
    } else {
        m_liveScene.tick = m_cursor.tick();
        if (Verdict verdict = command.applyTo(m_liveScene)) {
            next = m_document.version().withLiveEdit(m_liveScene.tick, command);
            label = tr("%1 (Live)").arg(label);
        } else {
            next = tl::unexpected(std::move(verdict));
        }
    }
    if (!next) {
        Q_EMIT refused(translated(next.error().reason));
        return false;
    }
    m_document.commit(label, std::move(*next), merge);
    return true;
}

std::vector<Form> Editing::forms(EntityId entity) const
{
    std::vector<Form> live = formsIn(m_liveScene, entity);
    if (isLive()) {
        return live;
    }
    std::vector<Form> forms = formsIn(scene(EditMode::Design), entity);
    for (Form& form : forms) {
        if (const auto twin = std::ranges::find(live, form.id, &Form::id); twin != live.end()) {
            takeLiveSettings(form, *twin);
        }
    }
    return forms;
}

} // namespace roam::editor
