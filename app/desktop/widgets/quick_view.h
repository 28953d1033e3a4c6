#pragma once

#include <QVariantMap>

class QQmlEngine;
class QQuickWidget;

namespace roam::desktop {

/// Makes a widget that shows NAME.qml of the `qml` folder, with these initial properties.
QQuickWidget* makeQuickView(QQmlEngine& engine, const QString& name, const QVariantMap& properties);

} // namespace roam::desktop
