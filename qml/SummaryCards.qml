pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T

// A card for each module, with a few large figures.
Rectangle {
    id: root

    // Each has a title, and lists of values and of labels.
    property var cards: []
    property string note
    readonly property int cardPitch: 62

    color: Theme.panel

    Flickable {
        anchors.fill: parent
        contentHeight: column.height
        boundsBehavior: Flickable.StopAtBounds

        Column {
            id: column

            x: 4
            width: root.width - 2 * x
            topPadding: 4
            spacing: 4

            // The models are counts, so that new figures do not make new items.
            Repeater {
                model: root.cards.length

                Rectangle {
                    id: card

                    required property int index
                    readonly property var content: root.cards[index] ?? { title: "", values: [], labels: [] }

                    objectName: "summary." + index
                    width: column.width
                    height: root.cardPitch - column.spacing
                    radius: Theme.radius
                    color: Theme.well
                    Accessible.role: Accessible.Grouping
                    Accessible.name: content.title

                    PlainText {
                        x: 8
                        y: 4
                        text: card.content.title
                        color: Theme.dimText
                        font.bold: true
                        font.pointSize: Theme.smallPoints
                    }

                    Row {
                        x: 8
                        y: 18

                        Repeater {
                            model: card.content.values.length

                            Column {
                                id: figure

                                required property int index

                                width: (card.width - 8) / card.content.values.length
                                Accessible.role: Accessible.StaticText
                                Accessible.name: value.text + " " + label.text

                                PlainText {
                                    id: value

                                    width: figure.width - 4
                                    height: 22
                                    text: card.content.values[figure.index] ?? ""
                                    font.bold: true
                                    font.pointSize: Theme.largePoints
                                    fontSizeMode: Text.HorizontalFit
                                    minimumPointSize: Theme.smallPoints
                                }

                                PlainText {
                                    id: label

                                    width: figure.width - 3
                                    text: card.content.labels[figure.index] ?? ""
                                    font.pointSize: Theme.smallPoints
                                    fontSizeMode: Text.HorizontalFit
                                    minimumPointSize: Theme.smallPoints * 0.85
                                    elide: Text.ElideRight
                                }
                            }
                        }
                    }
                }
            }

            PlainText {
                objectName: "summary.note"
                width: column.width
                padding: 4
                visible: text !== ""
                text: root.note
                wrapMode: Text.Wrap
            }
        }

        T.ScrollBar.vertical: ScrollBar {}
    }
}
