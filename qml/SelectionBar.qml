pragma ComponentBehavior: Bound
import QtQuick
import Roamscope.Editor

// What can be made of the selected part of a city. It shows only while there is one.
Card {
    id: root

    required property WindowActions actions

    width: buttons.width + 4
    height: buttons.height + 4
    visible: saving.enabled

    ActionLink {
        id: saving

        target: root.actions.saveBlock
    }

    Row {
        id: buttons

        anchors.centerIn: parent

        Repeater {
            model: [root.actions.saveBlock, root.actions.copySheet]

            FlatButton {
                id: button

                required property QtObject modelData

                objectName: "selection." + modelData.objectName
                width: words.x + words.implicitWidth + 8
                height: 28
                label: link.text
                tip: link.tip
                onClicked: link.trigger()

                ActionLink {
                    id: link

                    target: button.modelData
                }

                IconItem {
                    x: 7
                    anchors.verticalCenter: parent.verticalCenter
                    width: 16
                    height: 16
                    icon: link.icon
                    ink: Theme.text
                }

                PlainText {
                    id: words

                    x: 29
                    height: parent.height
                    text: button.label
                }
            }
        }
    }
}
