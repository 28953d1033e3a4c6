#pragma once

#include "app/common/row_model.h"
#include "core/sim/module.h"

#include <set>

namespace roam::editor {

struct ModuleOverlay {
    const Module* module;
    Overlay overlay; ///< In the model, one with no id is the heading of the module's overlays.
};

/// The overlays that the user can tick, grouped by module, and the legends of those that are
/// ticked.
class OverlayModel : public RowModel<ModuleOverlay> {
    Q_OBJECT

public:
    void setScene(const Scene& scene);
    /// Goes back to the overlays that are shown by default.
    void resetChoices();

    /// Sets an overlay that a panel shows above all the others, or removes it.
    void setPanelOverlay(std::optional<ModuleOverlay> overlay);

    /// Returns the overlays to draw, in order, including those that are always shown.
    std::vector<const ModuleOverlay*> shown() const;
    Status setShown(const std::string& id, bool shown);

    /// Limits the legends to these overlays. With no set, every shown overlay has its legend.
    void setDrawnOverlays(std::optional<std::set<std::string>> ids);
    /// Returns the legend entries (label, icon, ground) of the drawn overlays. The first entry of
    /// each overlay also has a title.
    QVariantList legends() const;

    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void shownChanged();
    void legendsChanged();

private:
    bool isShown(const Overlay& overlay) const;

    std::vector<ModuleOverlay> m_always;
    std::optional<ModuleOverlay> m_panelOverlay;
    std::map<std::string, bool> m_choices;
    std::optional<std::set<std::string>> m_drawnOverlays;
    Colour m_ground;
};

} // namespace roam::editor
