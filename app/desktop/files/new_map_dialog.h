#pragma once

#include "core/engine/scenario.h"

#include <QDialog>

class QButtonGroup;
class QComboBox;
class QSpinBox;

namespace roam::desktop {

/// Asks what sort of map to make, and how large.
class NewMapDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewMapDialog(QWidget* parent);

    Result<Scenario> scenario() const;

private:
    void enableFields();

    QButtonGroup* m_kinds;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QComboBox* m_ground;
    QSpinBox* m_seed;
};

} // namespace roam::desktop
