#include "app/editor/time/edit_dispatcher.h"

#include "app/common/translation.h"
#include "app/editor/time/time_cursor.h"
#include "core/engine/calendars.h"
#include "core/engine/map_edits.h"
#include "core/engine/modules.h"
#include "core/sim/player_commands.h"

namespace roam::editor {
namespace {

std::vector<Form> formsIn(const Scene& scene, EntityId entity)
{
    std::vector<Form> forms =
        !entity || entity.is(playerKind) ? playerForms(scene) : std::vector<Form>();
    for (const Module* module : modulesOf(scene)) {
        if (!entity || module->name() == entity.kind->module) {
            std::ranges::move(module->forms(scene, entity), std::back_inserter(forms));
        }
    }
    return forms;
}

/// A setting that is always Live must show its value at the cursor, not that at tick 0.
void copyLiveSettings(Form& form, const Form& live)
{
    for (Setting& setting : form.settings) {
        const auto twin = std::ranges::find(live.settings, setting.id, &Setting::id);
        if (setting.alwaysLive && twin != live.settings.end()) {
            setting = *twin;
        }
    }
}

} // namespace

EditDispatcher::EditDispatcher(Document& document, const TimeCursor& cursor)
    : m_document(document), m_cursor(cursor)
{
    connect(&cursor, &TimeCursor::snapshotChanged, this,
            [this] { m_liveScene = m_cursor.snapshot().scene(); });
    connect(&cursor, &TimeCursor::snapshotChanged, this, &EditDispatcher::reportSkippedInputs);
    connect(&document, &Document::replaced, this, [this] { setLive(false); });
}

void EditDispatcher::setLive(bool live)
{
    if (live != isLive()) {
        m_mode = live ? EditMode::Live : EditMode::Design;
        Q_EMIT modeChanged();
    }
}

const Scene& EditDispatcher::scene(EditMode mode) const
{
    // The run lags behind the document, whose modules are the ones that the window offers.
    const Scene& design = m_document.revision().scene();
    return mode == EditMode::Live && modulesOf(m_liveScene) == modulesOf(design) ? m_liveScene
                                                                                 : design;
}

bool EditDispatcher::apply(const Command& command, EditMode mode, Document::Merge merge)
{
    tl::expected<Revision, CheckResult> next;
    QString label = translated(command.label());
    if (const Scene& live = scene(EditMode::Live); &live != &m_liveScene) {
        m_liveScene = live;
    }
    m_liveScene.tick = m_cursor.tick();
    if (CheckResult checkResult = checkNewEdit(scene(mode), command); !checkResult) {
        next = tl::unexpected(std::move(checkResult));
    } else if (mode == EditMode::Design) {
        next = m_document.revision().withDesignEdit(command);
    } else if (const Status room = m_document.revision().inputs().checkRoomFor(command); !room) {
        next = tl::unexpected(CheckResult::refuse(room.error().cause));
    } else {
        command.applyTo(m_liveScene);
        next = m_document.revision().withLiveEdit(m_liveScene.tick, command);
        label = tr("%1 (Live)").arg(label);
    }
    if (!next) {
        Q_EMIT refused(translated(next.error().reason));
        return false;
    }
    m_document.commit(label, std::move(*next), merge);
    return true;
}

std::vector<Form> EditDispatcher::forms(EntityId entity) const
{
    std::vector<Form> live = formsIn(scene(EditMode::Live), entity);
    if (isLive()) {
        return live;
    }
    std::vector<Form> forms = formsIn(scene(EditMode::Design), entity);
    for (Form& form : forms) {
        if (const auto twin = std::ranges::find(live, form.id, &Form::id); twin != live.end()) {
            copyLiveSettings(form, *twin);
        }
    }
    // A player who came by a Live edit can be changed only by another.
    if (!scene(EditMode::Design).player && (!entity || entity.is(playerKind))) {
        for (Form& form : playerForms(scene(EditMode::Live))) {
            std::ranges::for_each(form.settings, [](Setting& each) { each.alwaysLive = true; });
            forms.push_back(std::move(form));
        }
    }
    return forms;
}

void EditDispatcher::reportSkippedInputs()
{
    const RunState& run = m_cursor.snapshot().run;
    const std::vector<std::size_t> skipped = run.recording.skippedInputs();
    if (std::exchange(m_skippedInputs, skipped.size()) < skipped.size()) {
        const Input& input = run.revision.inputs()[skipped.back()];
        Q_EMIT inputSkipped(tr("The Live edit \"%1\" at %2 no longer fits, and is skipped")
                                .arg(translated(input.command.label()),
                                     translated(momentText(m_liveScene, input.tick))));
    }
}

} // namespace roam::editor
