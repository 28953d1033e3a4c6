import QtQuick
import Roamscope.Editor

// A button for an action whose icon is a picture, with its name and perhaps its description below.
FlatButton {
    id: root

    required property QtObject action
    property bool described: false
    // The arrow keys are on it.
    property bool highlighted: false

    objectName: action.objectName
    height: column.height + 10
    label: link.text
    tip: link.tip
    border.color: highlighted ? Theme.accent : "transparent"
    border.width: 2
    onClicked: link.trigger()

    ActionLink {
        id: link

        target: root.action
    }

    Column {
        id: column

        x: 5
        y: 5
        width: root.width - 2 * x
        spacing: 3

        IconItem {
            width: column.width
            height: Math.round(width * 5 / 8)
            icon: link.icon
        }

        PlainText {
            width: column.width
            text: link.text
            font.bold: root.described
            font.pointSize: root.described ? Application.font.pointSize : Theme.smallPoints
            horizontalAlignment: root.described ? Text.AlignLeft : Text.AlignHCenter
            wrapMode: Text.Wrap
        }

        PlainText {
            width: column.width
            visible: root.described
            text: link.description
            color: Theme.dimText
            font.pointSize: Theme.smallPoints
            wrapMode: Text.Wrap
        }
    }
}
