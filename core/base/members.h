#pragma once

/// \file
/// Editing the members of a record in place.

#include "core/base/value.h"

namespace roam {

/// Null if there is none.
Value* findMember(Value& record, std::string_view name);
/// Removes a member and gives it; null if there was none.
Value takeMember(Value& record, std::string_view name);
/// The list of that name, which is made if there is none.
Value::List& listIn(Value& record, std::string_view name);

} // namespace roam
