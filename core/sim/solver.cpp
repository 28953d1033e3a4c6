#include "core/sim/solver.h"

namespace roam {

Question Solver::defaultQuestion() const
{
    Question question;
    for (const Parameter& parameter : parameters) {
        question.values.set(parameter.id, parameter.value);
    }
    return question;
}

} // namespace roam
