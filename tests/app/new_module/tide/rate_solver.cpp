#include "tests/app/new_module/tide/rate_solver.h"

#include "tests/app/new_module/tide/design.h"

namespace roam::tide {
namespace {

SolverResult resultFor(int rateCm)
{
    return {.solutions = {{.title = msg("%1 cm a second", rateCm), .commands = {SetRate{rateCm}}}},
            .conclusion = msg("No slower tide is in time.")};
}

std::optional<SolverResult> findRate(const Scene& /*scene*/, const Question& question,
                                     const Search& search, const OnSolverResult& onResult)
{
    const double seconds = *question.values["within_s"].number();
    int rateCm = highWaterCm;
    for (; (rateCm - 1) * seconds >= highWaterCm; --rateCm) {
        if (search.isStopped()) {
            return std::nullopt;
        }
        onResult(resultFor(rateCm));
    }
    return resultFor(rateCm);
}

} // namespace

Solver rateSolver()
{
    return {.id = "rate",
            .label = msg("Find the slowest tide"),
            .parameters = {{.id = "within_s",
                            .label = msg("High water within"),
                            .kind = Parameter::Kind::Integer,
                            .value = 10,
                            .unit = msg("s"),
                            .min = 1,
                            .max = highWaterCm}},
            // The search reads nothing of the scene, so no edit makes its result stale.
            .isSameInput = [](const Scene& /*one*/, const Scene& /*other*/) { return true; },
            .solve = findRate};
}

} // namespace roam::tide
