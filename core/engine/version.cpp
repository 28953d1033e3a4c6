#include "core/engine/version.h"

namespace roam {

Version::Version(Scenario scenario)
    : m_scene(std::move(scenario.scene)),
      m_inputs(scenario.inputs),
      m_breakpoints(std::move(scenario.breakpoints))
{
}

tl::expected<Version, Verdict> Version::withDesignEdit(const Command& command) const
{
    Version edited = *this;
    if (Verdict verdict = command.applyTo(edited.m_scene.edit()); !verdict) {
        return tl::unexpected(std::move(verdict));
    }
    return edited;
}

Version Version::withLiveEdit(Tick tick, const Command& command) const
{
    Version edited = *this;
    edited.m_inputs.add({tick, command});
    return edited;
}

Version Version::withoutInput(std::size_t index) const
{
    Version edited = *this;
    edited.m_inputs.erase(index);
    return edited;
}

Version Version::withBreakpoints(std::vector<Breakpoint> breakpoints) const
{
    Version edited = *this;
    edited.m_breakpoints = Shared(std::move(breakpoints));
    return edited;
}

Tick Version::firstChange(const Version& other) const
{
    if (!hasSameDesign(other)) {
        return 0;
    }
    const std::size_t shared = m_inputs.countShared(other.m_inputs);
    const auto tickAfter = [&](const InputLog& log) {
        return shared < log.size() ? log[shared].tick : never;
    };
    return std::min(tickAfter(m_inputs), tickAfter(other.m_inputs));
}

} // namespace roam
