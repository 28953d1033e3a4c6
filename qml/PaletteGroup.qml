pragma ComponentBehavior: Bound
import QtQuick
import Roamscope.Editor

// One heading of the palette, and its brushes.
Column {
    id: root

    required property Toolbox toolbox
    required property string title
    required property var entries
    readonly property int columns: Math.max(2, Math.floor(width / 70))

    PlainText {
        height: 24
        leftPadding: 2
        text: root.title
        color: Theme.dimText
        font.bold: true
        font.pointSize: Theme.smallPoints
    }

    Grid {
        columns: root.columns

        Repeater {
            model: root.entries

            FlatButton {
                id: entry

                required property var modelData

                objectName: modelData.brushId
                width: Math.floor(root.width / root.columns)
                height: 46 + name.height
                label: modelData.label
                tip: modelData.tip
                checked: root.toolbox.brushId === modelData.brushId
                onClicked: root.toolbox.chooseBrush(modelData.brushId)

                IconItem {
                    x: Math.round((parent.width - width) / 2)
                    y: 23 - height / 2
                    width: entry.modelData.symbol ? 22 : 42
                    height: width
                    icon: entry.modelData.icon
                    ink: Theme.text
                }

                PlainText {
                    id: name

                    y: 44
                    width: parent.width
                    text: entry.label
                    font.pointSize: Theme.smallPoints
                    minimumPointSize: Theme.smallPoints * 0.8
                    fontSizeMode: Text.HorizontalFit
                    horizontalAlignment: Text.AlignHCenter
                    verticalAlignment: Text.AlignTop
                    wrapMode: Text.WordWrap
                    maximumLineCount: 2
                    elide: Text.ElideRight
                }
            }
        }
    }
}
