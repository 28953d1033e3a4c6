pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Roamscope.Editor

// The map, and what floats over it.
Item {
    id: root

    required property Session session
    required property WindowActions actions
    readonly property bool live: session.editDispatcher.live

    MapItem {
        id: map

        objectName: "map"
        anchors.fill: parent
        mapContent: root.session.mapContent
        camera: root.session.camera
        toolbox: root.session.toolbox
        arrowKeys: root.session.arrowKeys
        voidColour: Theme.well
        coveredPx: legend.coveredPx
        focus: true
        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("Map")
    }

    Legend {
        id: legend

        legends: root.session.mapContent.legends
        anchors.right: parent.right
        anchors.bottom: parent.bottom
    }

    // Live mode has a red border, made of four bars because one rectangle over the whole map would
    // be blended into every video frame.
    Repeater {
        model: [Qt.rect(0, 0, 1, 0), Qt.rect(0, 1, 1, 0), Qt.rect(0, 0, 0, 1), Qt.rect(1, 0, 0, 1)]

        Rectangle {
            required property rect modelData

            x: modelData.x * (root.width - width)
            y: modelData.y * (root.height - height)
            width: Math.max(3, modelData.width * root.width)
            height: Math.max(3, modelData.height * root.height)
            visible: root.live
            color: Theme.alert
        }
    }

    Card {
        x: 10
        y: 10
        width: mode.width + 8
        height: mode.height + 8

        Row {
            id: mode

            anchors.centerIn: parent
            spacing: 8

            Segments {
                objectName: "mode"
                labels: [qsTr("Design"), qsTr("Live")]
                tips: [qsTr("Edits change the map from the start, and this moment is simulated again."),
                    qsTr("Edits happen at the time cursor, and the past stays as it was.")]
                current: root.live ? 1 : 0
                chosenColor: root.live ? Theme.alert : Theme.accent
                onChosen: index => root.session.editDispatcher.live = index === 1
            }

            PlainText {
                height: parent.height
                rightPadding: 6
                text: root.live ? qsTr("Edits happen now") : qsTr("Edits apply from the start")
                color: Theme.dimText
                font.pointSize: Theme.smallPoints
            }
        }
    }

    Card {
        anchors.top: parent.top
        anchors.right: parent.right
        anchors.margins: 10
        width: viewButtons.width + 4
        height: viewButtons.height + 4

        Row {
            id: viewButtons

            anchors.centerIn: parent

            ActionButton {
                action: root.actions.zoomOut
            }
            ActionButton {
                action: root.actions.zoomIn
            }
            ActionButton {
                action: root.actions.fit
            }
            ActionButton {
                action: root.actions.grid
            }
            ActionButton {
                action: root.actions.topDown
            }
        }
    }

    // The tool's hint goes straight below the pointer, because no isometric road runs that way.
    Card {
        readonly property real gap: tipText.lineCount > 1 ? 70 : 26

        x: Math.max(4, Math.min(map.pointer.x - width / 2, root.width - width - 4))
        y: map.pointer.y + gap + height < root.height ? map.pointer.y + gap : map.pointer.y - gap - height
        width: tipText.contentWidth + 16
        height: tipText.height + 10
        visible: tipText.text !== ""
        color: root.session.toolbox.refusal ? Theme.alert : Theme.panel

        PlainText {
            id: tipText

            objectName: "pointerTipText"
            x: 8
            y: 5
            width: 340
            text: root.session.toolbox.refusal || root.session.toolbox.hint
            color: root.session.toolbox.refusal ? Theme.alertText : Theme.text
            wrapMode: Text.Wrap
        }
    }

    Notice {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 54
        notices: root.session.notices
    }

    Card {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 10 + legend.coveredPx
        width: work.width + 16
        height: work.height + 8
        visible: root.session.cursor.activity !== ""

        RowLayout {
            id: work

            anchors.centerIn: parent
            spacing: 10

            PlainText {
                text: root.session.cursor.activity + "…"
            }

            Rectangle {
                implicitWidth: 120
                implicitHeight: 6
                radius: 3
                visible: root.session.cursor.progress >= 0
                color: Theme.line

                Rectangle {
                    width: parent.width * Math.min(1, root.session.cursor.progress)
                    height: parent.height
                    radius: 3
                    color: Theme.accent
                }
            }

            Segments {
                objectName: "work"
                labels: [qsTr("Cancel")]
                tips: [qsTr("Stop where it has got to")]
                current: -1
                onChosen: root.session.cursor.cancel()
            }
        }
    }
}
