#pragma once

#include "core/sim/entity.h"

#include <QObject>

#include <utility>

namespace roam::editor {

/// The selected entity. It is an id, so it outlasts edits, seeks and the entity's absence.
class Selection : public QObject {
    Q_OBJECT

public:
    EntityId entity() const { return m_entity; }

    /// Places that are marked along with it, such as the other houses that have its problem.
    const std::vector<Box>& related() const { return m_related; }

    void select(EntityId entity, std::vector<Box> related = {})
    {
        if (entity != m_entity || related != m_related) {
            m_entity = entity;
            m_related = std::move(related);
            Q_EMIT changed();
        }
    }

    /// The rectangle that the region tool has selected.
    const std::optional<TileRect>& area() const { return m_area; }

    void setArea(std::optional<TileRect> area)
    {
        if (std::exchange(m_area, area) != area) {
            Q_EMIT areaChanged();
        }
    }

Q_SIGNALS:
    void changed();
    void areaChanged();

private:
    EntityId m_entity;
    std::vector<Box> m_related;
    std::optional<TileRect> m_area;
};

} // namespace roam::editor
