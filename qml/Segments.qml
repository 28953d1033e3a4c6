pragma ComponentBehavior: Bound
import QtQuick

// A row of words of which one is chosen.
Rectangle {
    id: root

    required property var labels
    property var tips: []
    property int current: 0
    property color chosenColor: Theme.accent

    signal chosen(index: int)

    implicitWidth: row.width + 4
    implicitHeight: 26
    color: Theme.well
    radius: Theme.radius

    Row {
        id: row

        anchors.centerIn: parent

        Repeater {
            model: root.labels

            FlatButton {
                id: segment

                required property int index
                required property string modelData

                objectName: root.objectName + "." + modelData
                width: word.implicitWidth + 16
                height: root.height - 4
                label: modelData
                tip: root.tips[index] ?? root.tips[0] ?? ""
                checked: index === root.current
                checkedColor: root.chosenColor
                onClicked: root.chosen(index)

                PlainText {
                    id: word

                    anchors.centerIn: parent
                    text: segment.modelData
                    color: segment.checked ? Theme.accentText : Theme.text
                }
            }
        }
    }
}
