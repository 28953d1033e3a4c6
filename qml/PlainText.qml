import QtQuick

// Text that is never taken for markup, whoever wrote it.
Text {
    color: Theme.text
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
}
