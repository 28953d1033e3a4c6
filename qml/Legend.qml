pragma ComponentBehavior: Bound
import QtQuick
import Roamscope.Editor

// The legends of the overlays that are shown. A click on its heading folds it away.
Card {
    id: root

    required property Session session
    property real mostHeight: 400
    property bool open: true

    visible: session.legends.length > 0
    width: Math.max(heading.implicitWidth, open ? legends.childrenRect.width : 0) + 16
    height: header.height + (open ? legends.childrenRect.height + 6 : 0)

    FlatButton {
        id: header

        objectName: "legend"
        session: root.session
        width: parent.width
        height: 22
        label: qsTr("Legend")
        tip: qsTr("Fold or unfold the legend")
        onClicked: root.open = !root.open

        PlainText {
            id: heading

            x: 8
            height: parent.height
            text: (root.open ? "▾ " : "▸ ") + header.label
            color: Theme.dimText
            font.pointSize: Theme.smallPoints
        }
    }

    Flow {
        id: legends

        x: 8
        y: header.height
        height: root.mostHeight
        visible: root.open
        flow: Flow.TopToBottom
        spacing: 4

        Repeater {
            model: root.session.legends

            Column {
                id: legend

                required property var modelData

                PlainText {
                    text: legend.modelData.title
                    font.bold: true
                    font.pointSize: Theme.smallPoints
                }

                Repeater {
                    model: legend.modelData.entries

                    Row {
                        id: entry

                        required property var modelData

                        spacing: 5

                        // On the map's own ground, through which many swatches show.
                        Rectangle {
                            width: 14
                            height: 14
                            color: legend.modelData.ground

                            IconItem {
                                anchors.fill: parent
                                icon: entry.modelData.icon
                            }
                        }

                        PlainText {
                            height: 15
                            text: entry.modelData.label
                            font.pointSize: Theme.smallPoints
                        }
                    }
                }
            }
        }
    }
}
