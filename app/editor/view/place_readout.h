#pragma once

#include "core/base/geometry.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <optional>

namespace roam::editor {

class ViewState;

/// Says where the pointer is on the map, and what the modules know of that place.
class PlaceReadout : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    /// Is empty while the pointer is off the map.
    Q_PROPERTY(QString text READ text NOTIFY changed)

public:
    explicit PlaceReadout(const ViewState& viewState);

    QString text() const { return m_text; }
    void setPlace(std::optional<Point> place);

Q_SIGNALS:
    void changed();

private:
    void update();

    const ViewState& m_viewState;
    std::optional<Point> m_place;
    QString m_text;
};

} // namespace roam::editor
