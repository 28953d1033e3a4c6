import QtQuick
import Roamscope.Editor

// One brush of the palette, below its group's heading if it is the first of the group.
Column {
    id: root

    required property Toolbox toolbox
    required property var modelData
    // The arrow keys are on it.
    property bool highlighted: false

    PlainText {
        width: root.width
        height: 20
        leftPadding: 2
        visible: text !== ""
        text: root.modelData.heading
        color: Theme.dimText
        font.bold: true
        font.pointSize: Theme.smallPoints
        elide: Text.ElideRight
    }

    FlatButton {
        id: entry

        objectName: root.modelData.brushId
        width: root.width
        height: 28
        label: root.modelData.label
        tip: root.modelData.tip
        checked: root.toolbox.brushId === root.modelData.brushId
        border.color: root.highlighted ? Theme.accent : "transparent"
        onClicked: root.toolbox.chooseBrush(root.modelData.brushId)

        IconItem {
            x: 17 - width / 2
            anchors.verticalCenter: parent.verticalCenter
            width: root.modelData.symbol ? 18 : 28
            height: width
            icon: root.modelData.icon
            ink: Theme.text
        }

        PlainText {
            x: 36
            width: parent.width - x
            height: parent.height
            text: entry.label
            font.pointSize: Theme.smallPoints
            wrapMode: Text.Wrap
            maximumLineCount: 2
            elide: Text.ElideRight
        }
    }
}
