pragma ComponentBehavior: Bound
import QtQuick

// One module's summary: a few large figures, then how its whole is divided, then lesser figures.
Rectangle {
    id: root

    // As SummaryPanel makes it from a Summary.
    required property var content

    implicitHeight: column.height + 8
    radius: Theme.radius
    color: Theme.well
    Accessible.role: Accessible.Grouping
    Accessible.name: content.title

    // The models are counts, so that new figures do not make new items.
    Column {
        id: column

        x: 8
        y: 4
        width: root.width - 2 * x
        spacing: 4
        opacity: root.content.stale ? 0.6 : 1

        Column {
            width: column.width

            Flow {
                width: column.width
                spacing: 0

                PlainText {
                    rightPadding: 8
                    text: root.content.title
                    color: Theme.dimText
                    font.bold: true
                    font.pointSize: Theme.smallPoints
                }

                PlainText {
                    objectName: "summary.extent"
                    text: root.content.extent
                    font.pointSize: Theme.smallPoints
                }
            }

            Row {
                Repeater {
                    model: root.content.values.length

                    Column {
                        id: figure

                        required property int index

                        width: (root.width - 8) / root.content.values.length
                        Accessible.role: Accessible.StaticText
                        Accessible.name: value.text + " " + label.text

                        PlainText {
                            id: value

                            width: figure.width - 4
                            height: 22
                            text: root.content.values[figure.index] ?? ""
                            font.bold: true
                            font.pointSize: Theme.largePoints
                            fontSizeMode: Text.HorizontalFit
                            minimumPointSize: Theme.smallPoints
                        }

                        PlainText {
                            id: label

                            width: figure.width - 3
                            text: root.content.labels[figure.index] ?? ""
                            font.pointSize: Theme.smallPoints
                            fontSizeMode: Text.HorizontalFit
                            minimumPointSize: Theme.smallPoints * 0.85
                            elide: Text.ElideRight
                        }
                    }
                }
            }
        }

        Row {
            visible: root.content.shares.length > 0

            Repeater {
                model: root.content.shares.length

                Rectangle {
                    required property int index
                    readonly property var share: root.content.shares[index]

                    width: share ? column.width * share.count / root.content.whole : 0
                    height: 7
                    color: share?.colour ?? "transparent"
                    border.color: Theme.line
                }
            }
        }

        Flow {
            width: column.width
            visible: root.content.shares.length > 0

            Repeater {
                model: root.content.shares.length

                PlainText {
                    id: key

                    required property int index
                    readonly property var share: root.content.shares[index]

                    leftPadding: 11
                    rightPadding: 8
                    text: share?.label ?? ""
                    font.pointSize: Theme.smallPoints
                    Accessible.role: Accessible.StaticText
                    Accessible.name: text

                    Rectangle {
                        anchors.verticalCenter: parent.verticalCenter
                        width: 8
                        height: 8
                        color: key.share?.colour ?? "transparent"
                        border.color: Theme.line
                    }
                }
            }
        }

        Flow {
            width: column.width
            spacing: 3
            visible: root.content.details.length > 0

            Repeater {
                model: root.content.details.length

                Rectangle {
                    id: chip

                    required property int index
                    readonly property var detail: root.content.details[index]
                    readonly property bool fallsShort: detail?.fallsShort ?? false

                    width: words.width + 8
                    height: words.height + 1
                    radius: 3
                    color: fallsShort ? Theme.alert : Theme.hover
                    Accessible.role: Accessible.StaticText
                    Accessible.name: words.text
                    Accessible.description: detail?.tip ?? ""

                    PlainText {
                        id: words

                        anchors.centerIn: parent
                        text: (chip.fallsShort ? "▼ " : "") + (chip.detail?.text ?? "")
                        color: chip.fallsShort ? Theme.alertText : Theme.text
                        font.pointSize: Theme.smallPoints
                    }

                    TipArea {
                        words: chip.detail?.tip ?? ""
                    }
                }
            }
        }

        PlainText {
            width: column.width
            visible: text !== ""
            text: root.content.note
            color: Theme.dimText
            font.pointSize: Theme.smallPoints
            wrapMode: Text.Wrap
        }
    }
}
