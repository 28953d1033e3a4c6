import QtQuick
import Roamscope.Editor

// One brush of the palette, below its group's heading if it is the first of the group.
Column {
    id: root

    required property Toolbox toolbox
    required property var modelData
    // The arrow keys are on it.
    property bool highlighted: false
    // A block's thumbnail and tip come later than its entry.
    readonly property var look: (modelData.isBlock ? toolbox.library.blockLooks[modelData.brushId] : null) ?? modelData
    readonly property int pictureSize: modelData.isBlock ? 44 : 28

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
        height: root.pictureSize + (root.modelData.isBlock ? 4 : 0)
        label: root.modelData.label
        tip: root.look.tip
        checked: root.toolbox.brushId === root.modelData.brushId
        border.color: root.highlighted ? Theme.accent : "transparent"
        onClicked: root.toolbox.chooseBrush(root.modelData.brushId)

        IconItem {
            x: 3 + (root.pictureSize - width) / 2
            anchors.verticalCenter: parent.verticalCenter
            width: root.look.symbol ? 18 : root.pictureSize
            height: width
            icon: root.look.icon
            ink: Theme.text
        }

        PlainText {
            x: root.pictureSize + 8
            width: parent.width - x
            height: parent.height
            text: entry.label
            font.pointSize: Theme.smallPoints
            wrapMode: Text.Wrap
            maximumLineCount: root.modelData.isBlock ? 3 : 2
            elide: Text.ElideRight
        }
    }
}
