#include "core/engine/version.h"

namespace roam {

Version::Version(Scenario scenario)
    : m_scene(std::move(scenario.scene)),
      m_inputs(std::move(scenario.inputs)),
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
    Scenario logged = scenario();
    logged.addInput(tick, command);
    Version edited = *this;
    edited.m_inputs = Shared(std::move(logged.inputs));
    return edited;
}

Version Version::withoutInput(std::size_t index) const
{
    Version edited = *this;
    std::vector<Input>& log = edited.m_inputs.edit();
    log.erase(log.begin() + static_cast<std::ptrdiff_t>(index));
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
    if (m_inputs.isSame(other.m_inputs)) {
        return never;
    }
    const auto [mine, theirs] =
        std::ranges::mismatch(inputs(), other.inputs(), [](const Input& a, const Input& b) {
            return a.tick == b.tick && a.command.isSame(b.command);
        });
    return std::min(mine != inputs().end() ? mine->tick : never,
                    theirs != other.inputs().end() ? theirs->tick : never);
}

} // namespace roam
