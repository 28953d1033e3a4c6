set_source_files_properties(Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

add_library(roam_qml STATIC)
set_target_properties(roam_qml PROPERTIES AUTOMOC ON)
# The files are few and small: compiling them ahead would cost more build time than it saves.
qt_add_qml_module(roam_qml
    URI Roamscope.Views
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    NO_CACHEGEN
    IMPORT_PATH ${QT_QML_OUTPUT_DIRECTORY}
    DEPENDENCIES Roamscope.Editor
    QML_FILES
        ActionButton.qml
        Card.qml
        FlatButton.qml
        HoverCard.qml
        Legend.qml
        MapView.qml
        Notice.qml
        PaletteEntry.qml
        PictureButton.qml
        PlainText.qml
        ScrollBar.qml
        Segments.qml
        SelectionBar.qml
        StepSlider.qml
        SummaryCard.qml
        SummaryCards.qml
        Theme.qml
        TipArea.qml
        ToolPalette.qml
        Transport.qml
        WelcomeCard.qml)
add_dependencies(roam_qml roam_editor)
