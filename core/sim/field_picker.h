#pragma once

#include "core/sim/system.h"

namespace roam {

/// Reads one field from many structs, for System::visitField().
/// It looks for the name once, and builds no other field.
template <HasFields T>
class FieldPicker {
public:
    explicit FieldPicker(std::string_view name)
    {
        const T sample{};
        int index = 0;
        const auto look = [&](FieldName field, const auto&) {
            m_index = field.name == name ? index : m_index;
            ++index;
        };
        T::fields(sample, look);
    }

    /// Whether a T has such a field.
    explicit operator bool() const { return m_index >= 0; }

    /// Visits the value that fieldsOf() gives for the field, if there is one.
    void visit(EntityId entity, const T& item, const FieldVisitor& visitor) const
    {
        int index = 0;
        const auto pick = [&, wanted = m_index](FieldName, const auto& member) {
            if (index++ == wanted) {
                visitor(entity, toValue(member));
            }
        };
        T::fields(item, pick);
    }

private:
    int m_index = -1;
};

} // namespace roam
