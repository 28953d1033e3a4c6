#pragma once

#include "core/sim/entity.h"

#include <QObject>

namespace roam::editor {

/// The selected entity. It is an id, so it outlasts edits, seeks and the entity's absence.
class Selection : public QObject {
    Q_OBJECT

public:
    EntityId entity() const { return m_entity; }

    void select(EntityId entity)
    {
        if (std::exchange(m_entity, entity) != entity) {
            Q_EMIT changed();
        }
    }

Q_SIGNALS:
    void changed();

private:
    EntityId m_entity;
};

} // namespace roam::editor
