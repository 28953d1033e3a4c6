pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Roamscope.Editor

// Play, step and speed, the clock, and the timeline.
Rectangle {
    id: root

    required property Session session
    required property WindowActions actions

    // Without room beside the controls, the clock goes beside the timeline.
    readonly property bool narrow: width < 900

    color: Theme.panel

    RowLayout {
        id: controls

        x: Theme.gap
        y: 4
        width: root.width - 2 * Theme.gap - (root.narrow ? 0 : clock.width)
        height: 34
        spacing: 8

        Row {
            ActionButton {
                action: root.actions.rewind
            }
            ActionButton {
                action: root.actions.playBackwards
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
                action: root.actions.loop
            }
            ActionButton {
                action: root.actions.pin
            }
            ActionButton {
                action: root.actions.firstDifference
            }
        }

        Segments {
            objectName: "stepUnit"
            labels: root.session.playback.stepUnits
            tips: [qsTr("How far one step goes")]
            current: root.session.playback.stepUnit
            onChosen: index => root.session.playback.stepUnit = index
        }

        StepSlider {
            id: speed

            objectName: "speed"
            Layout.fillWidth: true
            Layout.minimumWidth: 50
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
        }
    }

    FlatButton {
        id: clock

        objectName: "ruler"
        x: root.width - width - Theme.gap
        y: root.narrow ? controls.y + controls.height : controls.y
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
        anchors.top: controls.bottom
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 2
        width: root.narrow ? clock.x : root.width
        cursor: root.session.cursor
        playback: root.session.playback
        clock: root.session.clock
        ink: Theme.text
        Accessible.role: Accessible.Slider
        Accessible.name: qsTr("Timeline")
        onTipRequested: markup => ToolTips.show(markup)
    }
}
