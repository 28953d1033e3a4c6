#pragma once

#include "core/sim/brush.h"

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace roam::editor {

/// The brushes that apply to the open document, for the palette.
class BrushLibrary : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    /// The brushes that match the filter (brushId, label, tip, icon, symbol), group by group. The
    /// first of each group also has a heading.
    Q_PROPERTY(QVariantList entries READ entries NOTIFY entriesChanged)
    Q_PROPERTY(QString filter MEMBER m_filter NOTIFY entriesChanged)

public:
    void setScene(const Scene& scene);

    const std::vector<Brush>& brushes() const { return m_brushes; }
    /// Returns null if the document has no such brush.
    const Brush* find(const QString& id) const;
    QVariantList entries() const;

Q_SIGNALS:
    void entriesChanged();

private:
    std::vector<Brush> m_brushes;
    QString m_filter;
};

/// Returns the id of the brush that makes what lies at `where`, or nothing if there is none.
QString brushIdAt(const Scene& scene, Point where);

} // namespace roam::editor
