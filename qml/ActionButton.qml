import QtQuick
import Roamscope.Editor

// A button for one of the window's actions.
FlatButton {
    id: root

    required property QtObject action
    property int iconSize: 16

    objectName: action.objectName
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

        target: root.action
    }

    IconItem {
        anchors.centerIn: parent
        width: root.iconSize
        height: root.iconSize
        icon: link.icon
        ink: Theme.text
    }
}
