#pragma once

#include "core/sim/command.h"

namespace roam {

/// An error as the reason for refusing an edit.
template <class T>
Verdict verdictOf(const Result<T>& result)
{
    return result ? Verdict() : Verdict::refuse(result.error().message());
}

} // namespace roam
