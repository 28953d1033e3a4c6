#pragma once

#include "app/desktop/tiled/tiled_models.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QToolButton;
class QTreeView;

namespace roam::desktop {

/// Where the user says which of a map's objects are walls, spawns and the player.
class ObjectPage : public QWidget {
    Q_OBJECT

public:
    ObjectPage();

    /// A null design empties the page.
    void setDesign(const tiled::Design* design);
    bool isEmpty() const { return m_groups.rowCount() == 0; }

Q_SIGNALS:
    void editRequested(const roam::Command& command);

private:
    std::vector<tiled::ObjectPlan::Group> chosenGroups() const;
    void enableButtons();
    void giveRole(tiled::ObjectRole role);

    std::shared_ptr<const tiled::ObjectPlan> m_plan;
    ObjectGroupModel m_groups;
    QTreeView* m_view;
    QLabel* m_totals;
    QCheckBox* m_guesses;
    std::map<tiled::ObjectRole, QToolButton*> m_buttons;
};

} // namespace roam::desktop
