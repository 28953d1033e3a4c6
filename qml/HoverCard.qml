import QtQuick
import Roamscope.Editor

// Beside the pointer: what is under it, or what the tool would do there.
Card {
    id: root

    required property Toolbox toolbox
    required property point pointer
    readonly property bool refused: toolbox.refusal !== ""
    // It goes straight below the pointer, because no isometric road runs that way.
    readonly property real gap: title.visible || words.lineCount < 2 ? 26 : 70

    x: Math.max(4, Math.min(pointer.x - width / 2, parent.width - width - 4))
    y: pointer.y + gap + height < parent.height ? pointer.y + gap : pointer.y - gap - height
    width: Math.max(title.visible ? title.contentWidth : 0, words.contentWidth) + 16
    height: (title.visible ? title.height : 0) + (words.text !== "" ? words.height : 0) + 10
    visible: toolbox.title !== "" || words.text !== ""
    color: refused ? Theme.alert : Theme.panel

    PlainText {
        id: title

        objectName: "pointerTipTitle"
        x: 8
        y: 5
        width: words.width
        visible: text !== ""
        text: root.toolbox.title
        font.bold: true
        elide: Text.ElideRight
    }

    PlainText {
        id: words

        objectName: "pointerTipText"
        x: 8
        y: 5 + (title.visible ? title.height : 0)
        width: 320
        text: root.toolbox.refusal || root.toolbox.hint
        color: root.refused ? Theme.alertText : Theme.text
        wrapMode: Text.Wrap
    }
}
