#include "app/editor/view/overlay_model.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/editor/support/icons.h"
#include "app/render/thumbnails.h"
#include "core/base/text.h"
#include "core/engine/modules.h"

#include <QFont>

namespace roam::editor {

void OverlayModel::setScene(const Scene& scene)
{
    m_ground = Colour::rgb(scene.isChart() ? 0xcfe5f2 : 0x8fb356); // Sea or grass.
    m_always.clear();
    std::vector<ModuleOverlay> optional;
    for (const Module* module : modulesOf(scene)) {
        for (Overlay& overlay : module->overlays(scene)) {
            if (overlay.shown == Overlay::Shown::Always) {
                m_always.push_back({module, std::move(overlay)});
                continue;
            }
            if (optional.empty() || optional.back().module != module) {
                optional.push_back({module, {.label = module->title()}});
            }
            optional.push_back({module, std::move(overlay)});
        }
    }
    setRows(std::move(optional));
    Q_EMIT shownChanged();
    Q_EMIT legendsChanged();
}

void OverlayModel::resetChoices()
{
    m_choices.clear();
    setRows(rows());
    Q_EMIT legendsChanged();
}

void OverlayModel::setPanelOverlay(std::optional<ModuleOverlay> overlay)
{
    m_panelOverlay = std::move(overlay);
    Q_EMIT shownChanged();
    Q_EMIT legendsChanged();
}

std::vector<const ModuleOverlay*> OverlayModel::shown() const
{
    std::vector<const ModuleOverlay*> result;
    for (const std::vector<ModuleOverlay>* list : {&rows(), &m_always}) {
        for (const ModuleOverlay& entry : *list) {
            if (isShown(entry.overlay)) {
                result.push_back(&entry);
            }
        }
    }
    if (m_panelOverlay) {
        result.push_back(&*m_panelOverlay);
    }
    return result;
}

Status OverlayModel::setShown(const std::string& id, bool shown)
{
    std::vector<std::string> known;
    for (int row = 0; row < rowCount(); ++row) {
        const std::string& own = rows()[row].overlay.id;
        if (own.empty()) {
            continue;
        }
        if (own == lowered(id)) {
            m_choices[own] = shown;
            Q_EMIT dataChanged(index(row), index(row), {Qt::CheckStateRole});
            Q_EMIT shownChanged();
            Q_EMIT legendsChanged();
            return {};
        }
        known.push_back(own);
    }
    return fail(unknownName(msg("overlay"), id, known));
}

void OverlayModel::setDrawnOverlays(std::optional<std::set<std::string>> ids)
{
    if (ids != m_drawnOverlays) {
        m_drawnOverlays = std::move(ids);
        Q_EMIT legendsChanged();
    }
}

QVariantList OverlayModel::legends() const
{
    QVariantList legends;
    for (const ModuleOverlay* each : shown()) {
        const Overlay& overlay = each->overlay;
        if (overlay.shown == Overlay::Shown::Always || overlay.legend.empty() ||
            (m_drawnOverlays && !m_drawnOverlays->contains(overlay.id))) {
            continue;
        }
        QString title = translated(overlay.label);
        for (const LegendEntry& entry : overlay.legend) {
            const QIcon icon = drawnIcon(
                [entry](int sizePx, const QColor&) { return render::swatchImage(entry, sizePx); });
            legends.append(QVariantMap{{"title", std::exchange(title, {})},
                                       {"label", translated(entry.label)},
                                       {"icon", icon},
                                       {"ground", render::toQColor(m_ground)}});
        }
    }
    return legends;
}

QVariant OverlayModel::data(const QModelIndex& index, int role) const
{
    const auto& [module, overlay] = rowAt(index);
    if (overlay.id.empty() && role != Qt::DisplayRole) {
        QFont bold;
        bold.setBold(true);
        return role == Qt::FontRole ? bold : QVariant();
    }
    switch (role) {
    case Qt::DisplayRole: return translated(overlay.label);
    case Qt::AccessibleTextRole:
        return QStringLiteral("%1 · %2").arg(translated(module->title()),
                                             translated(overlay.label));
    case Qt::ToolTipRole: return plainTip(translated(overlay.tip));
    case Qt::CheckStateRole: return isShown(overlay) ? Qt::Checked : Qt::Unchecked;
    default: return {};
    }
}

Qt::ItemFlags OverlayModel::flags(const QModelIndex& index) const
{
    if (!index.isValid()) {
        return Qt::NoItemFlags;
    }
    return rowAt(index).overlay.id.empty() ? Qt::ItemIsEnabled
                                           : Qt::ItemIsEnabled | Qt::ItemIsUserCheckable;
}

bool OverlayModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    return index.isValid() && role == Qt::CheckStateRole &&
           setShown(rowAt(index).overlay.id, value.toInt() == Qt::Checked).has_value();
}

bool OverlayModel::isShown(const Overlay& overlay) const
{
    const auto choice = m_choices.find(overlay.id);
    return choice != m_choices.end() ? choice->second : overlay.shown != Overlay::Shown::OnRequest;
}

} // namespace roam::editor
