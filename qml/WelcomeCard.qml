pragma ComponentBehavior: Bound
import QtQuick
import Roamscope.Editor

// Offers each job and each example, over the map. The arrow keys and Return choose one too.
Item {
    id: root

    required property WindowActions actions
    readonly property int jobCount: actions.jobs.length
    readonly property int count: jobCount + actions.examples.length
    // The jobs come first and then the examples; -1 until an arrow key is pressed.
    property int current: -1

    signal dismissed

    objectName: "welcome"
    Keys.onRightPressed: current = (current + 1) % count
    Keys.onLeftPressed: current = (Math.max(0, current) + count - 1) % count
    Keys.onDownPressed: current = current < 0 ? 0 : jobCount
    Keys.onUpPressed: current = 0
    Keys.onReturnPressed: highlighted.trigger()
    Keys.onEnterPressed: highlighted.trigger()

    ActionLink {
        id: highlighted

        target: root.current < root.jobCount ? root.actions.jobs[Math.max(0, root.current)] : root.actions.examples[root.current - root.jobCount]
    }

    // A click beside the card puts it away.
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        onClicked: root.dismissed()
    }

    Card {
        id: card

        anchors.centerIn: parent
        width: 712
        height: column.height + 20
        scale: Math.min(1, (root.width - 16) / width, (root.height - 16) / height)
        color: Theme.panel
        Accessible.role: Accessible.Pane
        Accessible.name: qsTr("Welcome")

        MouseArea {
            anchors.fill: parent
        }

        Column {
            id: column

            x: 12
            y: 10
            width: card.width - 2 * x
            spacing: 4

            PlainText {
                height: 30
                leftPadding: 5
                text: qsTr("What would you like to do?")
                font.bold: true
                font.pointSize: Theme.largePoints
            }

            Row {
                Repeater {
                    model: root.jobCount

                    PictureButton {
                        required property int index

                        width: column.width / root.jobCount
                        action: root.actions.jobs[index]
                        described: true
                        highlighted: index === root.current
                    }
                }
            }

            PlainText {
                leftPadding: 5
                text: qsTr("Or open an example")
                color: Theme.dimText
                font.bold: true
                font.pointSize: Theme.smallPoints
            }

            Row {
                Repeater {
                    model: root.count - root.jobCount

                    PictureButton {
                        required property int index

                        width: column.width / (root.count - root.jobCount)
                        action: root.actions.examples[index]
                        highlighted: index + root.jobCount === root.current
                    }
                }
            }
        }

        Segments {
            objectName: "welcome"
            anchors.top: parent.top
            anchors.right: parent.right
            anchors.margins: 12
            labels: [qsTr("Paste a block…"), qsTr("Open a file…"), qsTr("Close")]
            tips: [qsTr("A Zeus block from a forum or a spreadsheet"), qsTr("A Roamscope map, a Tiled map, layout text or a workbook"), qsTr("Look at the map behind this card")]
            current: -1
            onChosen: index => index < 2 ? [pasteBlock, open][index].trigger() : root.dismissed()

            ActionLink {
                id: pasteBlock

                target: root.actions.pasteBlock
            }

            ActionLink {
                id: open

                target: root.actions.open
            }
        }
    }
}
