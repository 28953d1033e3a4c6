pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T

// A card for each module.
Rectangle {
    id: root

    property var cards: []
    property string note
    readonly property int cardPitch: 62
    readonly property int cardsHeight: column.height + 4
    readonly property var blankCard: ({ title: "", extent: "", values: [], labels: [], shares: [], details: [], note: "", stale: false })

    function clear(): void {
        root.cards = [];
        root.note = "";
        column.forceLayout();
    }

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

            // The model is a count, so that new figures do not make new cards.
            Repeater {
                model: root.cards.length

                SummaryCard {
                    required property int index

                    objectName: "summary." + index
                    width: column.width
                    content: root.cards[index] ?? root.blankCard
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
