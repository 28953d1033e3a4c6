import QtQuick
import QtQuick.Templates as T

// A slider over whole numbers.
T.Slider {
    id: root

    implicitWidth: 120
    implicitHeight: 24
    stepSize: 1
    snapMode: T.Slider.SnapAlways
    focusPolicy: Qt.NoFocus
    wheelEnabled: true

    background: Rectangle {
        y: (root.height - height) / 2
        width: root.width
        height: 4
        radius: 2
        color: Theme.line

        Rectangle {
            width: root.visualPosition * parent.width
            height: parent.height
            radius: 2
            color: Theme.accent
        }
    }

    handle: Rectangle {
        x: root.visualPosition * (root.width - width)
        y: (root.height - height) / 2
        width: 14
        height: 14
        radius: 7
        color: Theme.text
    }
}
