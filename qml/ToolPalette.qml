pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Roamscope.Editor

// The tools, and the searchable brushes of the open document.
Rectangle {
    id: root

    required property Session session
    required property WindowActions actions

    component ToolButton: ActionButton {
        width: 32
        height: 32
        iconSize: 18
    }

    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: Theme.gap

        Row {
            spacing: 4

            ToolButton {
                action: root.actions.inspect
            }
            ToolButton {
                action: root.actions.brush
            }
            ToolButton {
                action: root.actions.eraser
            }
            ToolButton {
                action: root.actions.fill
            }
            ToolButton {
                action: root.actions.shape
            }
            ToolButton {
                action: root.actions.region
            }
        }

        T.TextField {
            id: search

            objectName: "search"
            Layout.fillWidth: true
            implicitHeight: 26
            leftPadding: 8
            verticalAlignment: TextInput.AlignVCenter
            color: Theme.text
            selectionColor: Theme.accent
            selectedTextColor: Theme.accentText
            Accessible.name: qsTr("Search the palette")
            text: root.session.toolbox.library.filter
            onTextEdited: root.session.toolbox.library.filter = text

            background: Rectangle {
                color: Theme.well
                radius: Theme.radius
                border.color: search.activeFocus ? Theme.accent : Theme.line

                PlainText {
                    x: 8
                    height: parent.height
                    visible: search.text === ""
                    text: qsTr("Search…")
                    color: Theme.dimText
                }
            }
        }

        ListView {
            id: list

            objectName: "brushes"
            Layout.fillWidth: true
            Layout.fillHeight: true
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            model: root.session.toolbox.library.groups

            delegate: PaletteGroup {
                required property var modelData

                toolbox: root.session.toolbox
                width: list.width - 8
                title: modelData.title
                entries: modelData.entries
            }

            T.ScrollBar.vertical: T.ScrollBar {
                implicitWidth: 6
                visible: size < 1
                minimumSize: 0.08

                contentItem: Rectangle {
                    radius: 3
                    color: Theme.line
                }
            }

            PlainText {
                anchors.centerIn: parent
                visible: list.count === 0
                text: qsTr("Nothing matches")
                color: Theme.dimText
            }
        }

        RowLayout {
            visible: root.session.toolbox.sized

            PlainText {
                Layout.preferredWidth: 56
                text: qsTr("Size %1").arg(root.session.toolbox.size)
            }

            StepSlider {
                id: brushSize

                objectName: "size"
                Layout.fillWidth: true
                from: 1
                to: 32
                value: root.session.toolbox.size
                Accessible.name: qsTr("Brush size")
                onMoved: root.session.toolbox.size = brushSize.value
            }
        }
    }
}
