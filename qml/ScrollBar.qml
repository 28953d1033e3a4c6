import QtQuick
import QtQuick.Templates as T

// A thin scroll bar, shown only when there is more to see.
T.ScrollBar {
    implicitWidth: 6
    visible: size < 1
    minimumSize: 0.08
    Accessible.name: qsTr("Scroll")

    contentItem: Rectangle {
        radius: 3
        color: Theme.line
    }
}
