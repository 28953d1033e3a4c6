pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Roamscope.Editor

// The searchable brushes of the open document.
Rectangle {
    id: root

    required property Toolbox toolbox

    function chooseHighlighted(): void {
        if (list.count > 0)
            toolbox.chooseBrush(toolbox.library.entries[Math.max(0, list.currentIndex)].brushId);
    }

    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: Theme.gap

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
            text: root.toolbox.library.filter
            focus: true
            onTextEdited: root.toolbox.library.filter = text
            onAccepted: root.chooseHighlighted()
            onActiveFocusChanged: {
                if (activeFocus)
                    selectAll();
            }
            Keys.onDownPressed: list.incrementCurrentIndex()
            Keys.onUpPressed: list.decrementCurrentIndex()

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
            highlightMoveDuration: 0
            model: root.toolbox.library.entries

            delegate: PaletteEntry {
                required property int index

                toolbox: root.toolbox
                width: list.width - 8
                highlighted: search.activeFocus && index === list.currentIndex
            }

            T.ScrollBar.vertical: ScrollBar {}

            PlainText {
                anchors.centerIn: parent
                visible: list.count === 0
                text: qsTr("Nothing matches")
                color: Theme.dimText
            }
        }

        RowLayout {
            visible: root.toolbox.sized

            PlainText {
                Layout.preferredWidth: 56
                text: qsTr("Size %1").arg(root.toolbox.size)
            }

            StepSlider {
                id: brushSize

                objectName: "size"
                Layout.fillWidth: true
                from: 1
                to: 32
                value: root.toolbox.size
                Accessible.name: qsTr("Brush size")
                onMoved: root.toolbox.size = brushSize.value
            }
        }
    }
}
