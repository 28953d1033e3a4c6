#include "core/engine/revision.h"

#include "core/engine/map_edits.h"
#include "core/engine/modules.h"
#include "core/engine/resizing.h"

namespace roam {
namespace {

/// Whether a logged edit is, wholly or in part, one that the scene's modules know.
bool belongsTo(const Scene& scene, const Command& command)
{
    if (const auto* batch = command.as<EditBatch>()) {
        return std::ranges::any_of(batch->parts, [&](const EditBatch::Part& part) {
            return readCommand(scene, part.command, part.with).has_value();
        });
    }
    return readCommand(scene, command.name(), command.arguments()).has_value();
}

Revision fitted(Revision revision)
{
    if (areaNeededBy(revision.scene()) == revision.scene().world.bounds()) {
        return revision;
    }
    Scenario scenario = revision.scenario();
    return fitWorld(scenario) ? Revision(std::move(scenario)) : revision;
}

} // namespace

Revision::Revision(Scenario scenario)
    : m_scene(std::move(scenario.scene)),
      m_inputs(scenario.inputs),
      m_breakpoints(std::move(scenario.breakpoints))
{
}

tl::expected<Revision, CheckResult> Revision::withDesignEdit(const Command& command) const
{
    Revision edited = *this;
    if (CheckResult checkResult = command.applyTo(edited.m_scene.edit()); !checkResult) {
        return tl::unexpected(std::move(checkResult));
    }
    edited.m_designId = std::make_shared<char>();
    if (modulesOf(edited.scene()).size() < modulesOf(scene()).size()) {
        std::vector<Input> kept = m_inputs.toVector();
        std::erase_if(
            kept, [&](const Input& input) { return !belongsTo(edited.scene(), input.command); });
        edited.m_inputs = InputLog(kept);
    }
    return fitted(std::move(edited));
}

Revision Revision::withLiveEdit(Tick tick, const Command& command) const
{
    Revision edited = *this;
    edited.m_inputs.add({tick, command});
    return edited;
}

Revision Revision::withoutInput(std::size_t index) const
{
    Revision edited = *this;
    edited.m_inputs.erase(index);
    return edited;
}

Revision Revision::withBreakpoints(std::vector<Breakpoint> breakpoints) const
{
    Revision edited = *this;
    edited.m_breakpoints = CopyOnWrite(std::move(breakpoints));
    return edited;
}

Revision Revision::withPlay(std::shared_ptr<const RecordedPlay> play) const
{
    Revision longer = *this;
    longer.m_scene.edit().replay->play = std::move(play);
    return fitted(std::move(longer));
}

bool Revision::hasSameDesign(const Revision& other) const
{
    return m_designId == other.m_designId &&
           (play() == other.play() || play()->hasSameOutline(*other.play()));
}

Tick Revision::firstChange(const Revision& other) const
{
    const Tick edit = firstEdit(other);
    return edit == 0 || play() == other.play() ? edit
                                               : std::min(edit, play()->firstChange(*other.play()));
}

Tick Revision::firstEdit(const Revision& other) const
{
    if (m_designId != other.m_designId) {
        return 0;
    }
    const std::size_t shared = m_inputs.countShared(other.m_inputs);
    const auto tickAfter = [&](const InputLog& log) {
        return shared < log.size() ? log[shared].tick : never;
    };
    return std::min(tickAfter(m_inputs), tickAfter(other.m_inputs));
}

} // namespace roam
