import QtQuick
import Roamscope.Editor

// Fills its parent, and shows a tooltip once the pointer has rested there.
MouseArea {
    id: root

    property string words

    anchors.fill: parent
    hoverEnabled: true
    onExited: ToolTips.hide()

    Timer {
        interval: 600
        running: root.containsMouse && !root.pressed
        onTriggered: ToolTips.show(root.words)
    }
}
