#pragma once

#include "core/sim/command.h"

namespace roam {

/// An error as the reason for refusing an edit.
template <class T>
CheckResult checkResultOf(const Result<T>& result)
{
    return result ? CheckResult() : CheckResult::refuse(result.error().text());
}

} // namespace roam
