import QtQuick
import Roamscope.Editor

// The button of the window's action that has the same object name.
FlatButton {
    id: root

    property int iconSize: 16

    implicitWidth: 30
    implicitHeight: 30
    label: link.text
    tip: link.tip
    checked: link.checked
    enabled: link.enabled
    visible: link.visible
    onClicked: link.trigger()

    ActionLink {
        id: link

        target: root.objectName ? root.session.action(root.objectName) : null
    }

    IconItem {
        anchors.centerIn: parent
        width: root.iconSize
        height: root.iconSize
        icon: link.icon
        ink: Theme.text
    }
}
