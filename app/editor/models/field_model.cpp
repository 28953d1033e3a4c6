#include "app/editor/models/field_model.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/editor/support/icons.h"
#include "app/render/thumbnails.h"
#include "core/base/text.h"
#include "core/engine/entities.h"

#include <QFont>
#include <QRegularExpression>

namespace roam::editor {
namespace {

Message unitOf(const Field& field)
{
    const bool isOne = field.value.number() == 1;
    if (isOne && field.unit == "tiles") {
        return msg("tile");
    }
    if (isOne && field.unit == "cycles") {
        return msg("cycle");
    }
    return lookUp(field.unit);
}

QString readingOf(const Field& field)
{
    const auto* real = field.value.as<double>();
    const bool isPosition = field.name.ends_with("lat") || field.name.ends_with("lon");
    const bool isRounded = real != nullptr && !isPosition && field.text.empty();
    QString text = isRounded ? toQString(decimal(*real, 3)) : translated(valueText(field));
    if (field.unit.empty() || field.value.isNull()) {
        return text;
    }
    return text + (field.unit == "°" ? "" : " ") + translated(unitOf(field));
}

/// Leaves out the unit, which is shown with the value: "tws_kn" gives "TWS".
std::string englishLabelOf(const Field& field)
{
    static const QRegularExpression unitSuffix("_(deg|kn|nm|mps|m|s|kib|tiles)$");
    static const QStringList abbreviations{"tws", "twd", "twa", "vmg"};
    QString name = toQString(field.name);
    if (!field.unit.empty()) {
        const QString unit = '_' + toQString(field.unit);
        name = name.endsWith(unit) ? name.chopped(unit.size()) : name.remove(unitSuffix);
    }
    return abbreviations.contains(name) ? name.toUpper().toStdString()
                                        : spelledOut(name.toStdString());
}

QString labelOf(const Field& field)
{
    return translated(field.label.empty() ? lookUp(field.name, englishLabelOf(field)).capitalized()
                                          : field.label);
}

} // namespace

void FieldModel::setFields(std::vector<FieldRow> fields, Compare compare)
{
    for (FieldRow& row : fields) {
        const auto old = std::ranges::find(rows(), row.field.name,
                                           [](const FieldRow& each) { return each.field.name; });
        if (compare != Compare::Forget && old != rows().end()) {
            row.changed = old->field.value != row.field.value ||
                          (compare == Compare::KeepMarks && old->changed);
        }
    }
    setRows(std::move(fields), ColumnCount);
}

bool FieldModel::canPlot(const FieldRow& row)
{
    return row.isState && numberIn(row.field.value);
}

int FieldModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant FieldModel::data(const QModelIndex& index, int role) const
{
    static const QIcon plotIcon = namedIcon("graph-up");
    const FieldRow& row = rowAt(index);
    const QString name = toQString(row.field.name);
    if (index.column() == PlotButton) {
        if (role == Qt::DecorationRole && canPlot(row)) {
            return plotIcon;
        }
        return role == Qt::ToolTipRole && canPlot(row) ? tr("Plot over time") : QVariant();
    }
    const bool standsOut = row.changed && index.column() == Reading;
    if (role == Qt::DisplayRole) {
        return index.column() == Name ? labelOf(row.field) : readingOf(row.field);
    }
    if (role == Qt::ToolTipRole) {
        return plainTip(name + ": " + readingOf(row.field));
    }
    if (role == Qt::BackgroundRole && standsOut) {
        return render::toQColor(colours::orange.withAlpha(0.3));
    }
    if (role == Qt::FontRole && standsOut) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    return {};
}

} // namespace roam::editor
