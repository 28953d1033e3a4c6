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

    function areaOf(card: Item): rect {
        return Qt.rect(card.x, card.y, card.width, card.height);
    }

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
        obstacles: [root.areaOf(tools), root.areaOf(view)]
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
        id: tools

        x: 8
        y: 8
        width: toolButtons.width + 6
        height: toolButtons.height + 4

        Row {
            id: toolButtons

            x: 2
            y: 2

            ActionButton {
                action: root.actions.inspect
            }
            ActionButton {
                action: root.actions.brush
            }
            ActionButton {
                action: root.actions.eraser
            }
            ActionButton {
                action: root.actions.fill
            }
            ActionButton {
                action: root.actions.shape
            }
            ActionButton {
                action: root.actions.region
            }

            PlainText {
                height: 30
                leftPadding: 10
                rightPadding: 6
                text: qsTr("Edits:")
                color: Theme.dimText
            }

            Segments {
                objectName: "mode"
                y: 2
                labels: [qsTr("From the start"), qsTr("Live")]
                tips: [qsTr("Edits change the map from the start, and this moment is simulated again."),
                    qsTr("Edits happen at the time cursor, and the past stays as it was.")]
                current: root.live ? 1 : 0
                chosenColor: root.live ? Theme.alert : Theme.accent
                onChosen: index => root.session.editDispatcher.live = index === 1
            }
        }
    }

    Card {
        id: view

        // On a narrow map it goes below the tools.
        x: root.width - width - 8
        y: x > tools.x + tools.width ? 8 : tools.height + 12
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
            ActionButton {
                action: root.actions.relief
            }
        }
    }

    Card {
        anchors.right: parent.right
        anchors.bottom: legend.visible ? legend.top : parent.bottom
        anchors.margins: 8
        width: place.width + 14
        height: place.height + 8
        visible: place.text !== ""

        PlainText {
            id: place

            objectName: "status.place"
            anchors.centerIn: parent
            text: root.session.placeReadout.text
        }
    }

    SelectionBar {
        id: selectionBar

        x: 8
        y: (view.y > tools.y && x + width > view.x ? view.y + view.height : tools.y + tools.height) + 4
        actions: root.actions
    }

    HoverCard {
        toolbox: root.session.toolbox
        pointer: map.pointer
    }

    Notice {
        anchors.horizontalCenter: parent.horizontalCenter
        y: selectionBar.visible ? selectionBar.y + selectionBar.height + 6 : 54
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

    ActionLink {
        id: welcome

        target: root.actions.welcome
    }

    WelcomeCard {
        id: welcomeCard

        anchors.fill: parent
        actions: root.actions
        visible: welcome.checked
        onVisibleChanged: {
            if (visible)
                welcomeCard.forceActiveFocus();
            else
                map.forceActiveFocus();
        }
        onDismissed: welcome.trigger()
    }
}
