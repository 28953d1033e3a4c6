import QtQuick

// The base of every button: a highlight, a click, a tooltip and a name for screen readers.
Rectangle {
    id: root

    property string label
    property string tip
    property bool checked: false
    property color checkedColor: Theme.chosen

    signal clicked

    color: checked ? checkedColor : mouse.containsMouse ? Theme.hover : "transparent"
    radius: Theme.radius

    Accessible.role: Accessible.Button
    Accessible.name: label
    Accessible.onPressAction: root.clicked()

    TipArea {
        id: mouse

        words: root.tip
        onClicked: root.clicked()
    }
}
