#include "app/cli/problem_warnings.h"

#include "app/cli/output.h"
#include "core/engine/modules.h"

namespace roam::cli {

Option ProblemWarnings::option()
{
    return {"--no-problems", "", "Do not look for the map's problems first", &isOff};
}

void ProblemWarnings::print(const Scene& scene, const std::vector<const Module*>& modules) const
{
    if (isOff) {
        return;
    }
    constexpr std::ptrdiff_t maxShown = 20;
    std::vector<Problem> problems = problemsOf(scene, modules);
    std::erase_if(problems, [](const Problem& problem) { return !problem.concernsRun; });
    const std::ptrdiff_t shown = std::min(maxShown, std::ssize(problems));
    for (const Problem& problem : std::span(problems).first(shown)) {
        warn(problem.text);
    }
    if (const std::ptrdiff_t rest = std::ssize(problems) - shown; rest > 0) {
        warn(plural("%n more problem(s); roamscope-cli check lists them all", rest));
    }
}

void noteAssumptions(const Scene& scene)
{
    for (const Module* module : modulesOf(scene)) {
        if (const Message assumption = module->assumption(scene); !assumption.empty()) {
            note(assumption);
        }
    }
}

} // namespace roam::cli
