pragma Singleton
import QtQuick

// The colours of the application's palette, by their use here.
QtObject {
    readonly property SystemPalette system: SystemPalette {}

    readonly property color panel: system.window
    readonly property color well: system.base
    readonly property color text: system.windowText
    readonly property color dimText: system.placeholderText
    readonly property color line: system.mid
    readonly property color accent: system.highlight
    readonly property color accentText: system.highlightedText
    readonly property color hover: Qt.rgba(text.r, text.g, text.b, 0.1)
    readonly property color chosen: Qt.rgba(accent.r, accent.g, accent.b, 0.4)
    readonly property color alert: "#c94a00"
    readonly property color alertText: "white"

    readonly property real smallPoints: Application.font.pointSize * 0.85
    readonly property real largePoints: Application.font.pointSize * 1.45
    readonly property int gap: 6
    readonly property int radius: 5
}
