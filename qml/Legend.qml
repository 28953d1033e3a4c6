pragma ComponentBehavior: Bound

import QtQuick
import Roamscope.Editor

// The legends of the overlays that are shown, in a strip along the map's lower edge.
Rectangle {
    id: root

    required property var legends
    property bool open: true
    readonly property real coveredPx: visible && open ? height : 0

    visible: legends.length > 0
    width: open ? parent.width : fold.width
    height: open ? Math.max(fold.height, entries.height + 6) : fold.height
    color: Theme.panel

    // This keeps clicks from reaching the map beneath.
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }

    FlatButton {
        id: fold

        objectName: "legend"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: arrow.implicitWidth + 14
        height: 22
        label: qsTr("Legend")
        tip: qsTr("Fold or unfold the legend")
        onClicked: root.open = !root.open

        PlainText {
            id: arrow

            anchors.centerIn: parent
            text: root.open ? "▾" : "▴ " + fold.label
            color: Theme.dimText
            font.pointSize: Theme.smallPoints
        }
    }

    Flow {
        id: entries

        x: 4
        y: 4
        width: root.parent.width - x - 24
        visible: root.open

        Repeater {
            model: root.legends

            Row {
                id: entry

                required property var modelData

                height: 16
                rightPadding: 8
                spacing: 4

                PlainText {
                    leftPadding: 4
                    visible: text !== ""
                    text: entry.modelData.title
                    font.bold: true
                    font.pointSize: Theme.smallPoints
                }

                // Many swatches are translucent, so each is drawn on the map's ground colour.
                Rectangle {
                    width: 14
                    height: 14
                    color: entry.modelData.ground

                    IconItem {
                        anchors.fill: parent
                        icon: entry.modelData.icon
                    }
                }

                PlainText {
                    text: entry.modelData.label
                    font.pointSize: Theme.smallPoints
                }
            }
        }
    }
}
