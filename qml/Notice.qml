import QtQuick
import Roamscope.Editor

// Shows the latest notice for as long as it takes to read.
Card {
    id: root

    required property Notices notices

    width: words.width + 24
    height: words.height + 14
    visible: reading.running && words.text !== ""
    border.color: Theme.accent

    PlainText {
        id: words

        objectName: "notice"
        anchors.centerIn: parent
        width: Math.min(implicitWidth, root.parent.width - 80)
        wrapMode: Text.Wrap
    }

    Timer {
        id: reading

        interval: 3000 + 60 * words.text.length
    }

    Connections {
        function onPosted(text: string): void {
            words.text = text;
            reading.restart();
        }

        target: root.notices
    }
}
