#pragma once

#include "core/base/fields.h"

namespace roam::city {

/// A record of the fields that are not at their defaults.
template <HasFields T>
Value changedFields(const T& item)
{
    static const Value defaults = toValue(T());
    Value saved = toValue(item);
    std::erase_if(*saved.as<Value::Record>(), [&](const Value::Member& member) {
        return member.value == defaults[member.name];
    });
    return saved;
}

} // namespace roam::city
