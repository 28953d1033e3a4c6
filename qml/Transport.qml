pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Roamscope.Editor

// Play, step and speed, the clock, and the timeline. In Design they share one line.
Rectangle {
    id: root

    required property Session session
    required property WindowActions actions
    readonly property bool full: debug.checked

    color: Theme.panel

    ActionLink {
        id: debug

        target: root.actions.debug
    }

    RowLayout {
        id: controls

        x: Theme.gap
        y: root.full ? 3 : 1
        width: root.full ? root.width - 2 * Theme.gap : implicitWidth
        height: 34
        spacing: 8

        Row {
            ActionButton {
                action: root.actions.rewind
            }
            Row {
                visible: root.full

                ActionButton {
                    action: root.actions.playBackwards
                }
            }
            ActionButton {
                action: root.actions.stepBack
            }
            ActionButton {
                action: root.actions.play
                iconSize: 24
            }
            ActionButton {
                action: root.actions.stepForward
            }
            ActionButton {
                action: root.actions.followGame
            }
            Row {
                visible: root.full

                ActionButton {
                    action: root.actions.loop
                }
                ActionButton {
                    action: root.actions.pin
                }
                ActionButton {
                    action: root.actions.firstDifference
                }
            }
        }

        Segments {
            objectName: "stepUnit"
            visible: root.full
            labels: root.session.playback.stepUnits
            tips: [qsTr("How far one step goes")]
            current: root.session.playback.stepUnit
            onChosen: index => root.session.playback.stepUnit = index
        }

        StepSlider {
            id: speed

            objectName: "speed"
            Layout.fillWidth: root.full
            Layout.minimumWidth: 50
            Layout.preferredWidth: root.full ? 150 : 80
            Layout.maximumWidth: 150
            to: root.session.playback.speedCount - 1
            value: root.session.playback.speed
            Accessible.name: qsTr("Speed")
            onMoved: root.session.playback.speed = speed.value
        }

        Column {
            Layout.preferredWidth: 76

            PlainText {
                objectName: "speedLabel"
                text: root.session.playback.speedLabel
                font.bold: true
            }

            PlainText {
                objectName: "speedDetail"
                text: root.session.playback.speedDetail
                color: Theme.dimText
                font.pointSize: Theme.smallPoints
            }
        }

        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: root.full

            FlatButton {
                objectName: "hash"
                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter
                width: hash.width + 8
                height: 22
                visible: hash.text !== "" && width <= parent.width
                label: qsTr("Copy the hash")
                tip: qsTr("The state's hash, as roamscope-cli run prints it. Click to copy it.")
                onClicked: root.session.clock.copyHash()

                PlainText {
                    id: hash

                    objectName: "status.hash"
                    anchors.centerIn: parent
                    text: root.full ? root.session.clock.hashText : ""
                    color: Theme.dimText
                    font.pointSize: Theme.smallPoints
                }
            }
        }
    }

    FlatButton {
        id: clock

        objectName: "ruler"
        x: root.width - width - Theme.gap
        y: root.height - height - 1
        width: 200
        height: controls.height
        label: qsTr("Clock")
        tip: qsTr("Click to tell time by another ruler")
        onClicked: root.session.clock.nextRuler()

        Column {
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width - 4

            PlainText {
                objectName: "clock"
                width: parent.width
                text: root.session.clock.text
                font.bold: true
                horizontalAlignment: Text.AlignRight
                elide: Text.ElideLeft
            }

            PlainText {
                objectName: "otherClocks"
                width: parent.width
                visible: root.full
                text: root.session.clock.otherTexts
                color: Theme.dimText
                font.pointSize: Theme.smallPoints
                horizontalAlignment: Text.AlignRight
                elide: Text.ElideRight
            }
        }
    }

    TimelineItem {
        objectName: "timeline"
        x: root.full ? 0 : controls.x + controls.width
        y: root.height - height - 1
        width: Math.max(40, clock.x - x)
        height: 35
        cursor: root.session.cursor
        playback: root.session.playback
        clock: root.session.clock
        zoom: root.session.timeZoom
        ink: Theme.text
        Accessible.role: Accessible.Slider
        Accessible.name: qsTr("Timeline")
        onTipRequested: markup => ToolTips.show(markup)
    }
}
