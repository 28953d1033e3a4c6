import QtQuick

// A panel that floats over the map.
Rectangle {
    color: Qt.rgba(Theme.panel.r, Theme.panel.g, Theme.panel.b, 0.92)
    border.color: Theme.line
    radius: Theme.radius
}
