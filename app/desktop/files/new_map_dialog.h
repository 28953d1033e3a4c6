#pragma once

#include "core/engine/new_map.h"

#include <QDialog>

class QButtonGroup;
class QComboBox;
class QSpinBox;

namespace roam::desktop {

/// Asks what sort of map to make, and how large.
class NewMapDialog : public QDialog {
    Q_OBJECT

public:
    NewMapDialog(const Registry& registry, QWidget* parent);

    Result<Scenario> scenario() const;

private:
    const MapTemplate& chosen() const;
    void enableFields();

    const Registry& m_registry;
    std::vector<MapTemplate> m_templates;
    QButtonGroup* m_kinds;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QComboBox* m_ground;
    QSpinBox* m_seed;
};

} // namespace roam::desktop
