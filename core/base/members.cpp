#include "core/base/members.h"

#include <algorithm>

namespace roam {

Value* findMember(Value& record, std::string_view name)
{
    auto* members = record.as<Value::Record>();
    if (members == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find(*members, name, &Value::Member::name);
    return found != members->end() ? &found->value : nullptr;
}

Value takeMember(Value& record, std::string_view name)
{
    Value* member = findMember(record, name);
    if (member == nullptr) {
        return {};
    }
    Value taken = std::move(*member);
    std::erase_if(*record.as<Value::Record>(),
                  [&](const Value::Member& each) { return each.name == name; });
    return taken;
}

Value::List& listIn(Value& record, std::string_view name)
{
    if (record[name].as<Value::List>() == nullptr) {
        record.set(name, Value::List());
    }
    return *findMember(record, name)->as<Value::List>();
}

} // namespace roam
