#pragma once

#include <QAction>
#include <QtQml/qqmlregistration.h>

namespace roam::editor {

/// Owns the actions of the window's menus, and names those that are also used outside their menu:
/// by QML, the toolbar, a panel or the experiment window. Each menu fills in its own members.
struct WindowActions : QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window owns the actions")
    Q_PROPERTY(QObject* open MEMBER open CONSTANT)
    Q_PROPERTY(QObject* pasteBlock MEMBER pasteBlock CONSTANT)
    Q_PROPERTY(QVariantList jobs MEMBER jobs CONSTANT)
    Q_PROPERTY(QVariantList examples MEMBER examples CONSTANT)
    Q_PROPERTY(QObject* welcome MEMBER welcome CONSTANT)
    Q_PROPERTY(QObject* debug MEMBER debug CONSTANT)
    Q_PROPERTY(QObject* inspect MEMBER inspect CONSTANT)
    Q_PROPERTY(QObject* brush MEMBER brush CONSTANT)
    Q_PROPERTY(QObject* eraser MEMBER eraser CONSTANT)
    Q_PROPERTY(QObject* fill MEMBER fill CONSTANT)
    Q_PROPERTY(QObject* shape MEMBER shape CONSTANT)
    Q_PROPERTY(QObject* region MEMBER region CONSTANT)
    Q_PROPERTY(QObject* saveBlock MEMBER saveBlock CONSTANT)
    Q_PROPERTY(QObject* copySheet MEMBER copySheet CONSTANT)
    Q_PROPERTY(QObject* zoomIn MEMBER zoomIn CONSTANT)
    Q_PROPERTY(QObject* zoomOut MEMBER zoomOut CONSTANT)
    Q_PROPERTY(QObject* fit MEMBER fit CONSTANT)
    Q_PROPERTY(QObject* grid MEMBER grid CONSTANT)
    Q_PROPERTY(QObject* topDown MEMBER topDown CONSTANT)
    Q_PROPERTY(QObject* relief MEMBER relief CONSTANT)
    Q_PROPERTY(QObject* rewind MEMBER rewind CONSTANT)
    Q_PROPERTY(QObject* playBackwards MEMBER playBackwards CONSTANT)
    Q_PROPERTY(QObject* stepBack MEMBER stepBack CONSTANT)
    Q_PROPERTY(QObject* play MEMBER play CONSTANT)
    Q_PROPERTY(QObject* stepForward MEMBER stepForward CONSTANT)
    Q_PROPERTY(QObject* followGame MEMBER followGame CONSTANT)
    Q_PROPERTY(QObject* loop MEMBER loop CONSTANT)
    Q_PROPERTY(QObject* pin MEMBER pin CONSTANT)
    Q_PROPERTY(QObject* firstDifference MEMBER firstDifference CONSTANT)

public:
    QAction* newMap = nullptr;
    QAction* open = nullptr;
    QAction* pasteBlock = nullptr;
    QAction* save = nullptr;
    QAction* saveAs = nullptr;

    QVariantList jobs;
    QVariantList examples;
    QAction* welcome = nullptr; ///< Is checked while the welcome card is shown.
    QAction* undo = nullptr;
    QAction* redo = nullptr;

    QAction* inspect = nullptr;
    QAction* brush = nullptr;
    QAction* eraser = nullptr;
    QAction* fill = nullptr;
    QAction* shape = nullptr;
    QAction* region = nullptr;
    QAction* cancel = nullptr;

    QAction* saveBlock = nullptr; ///< Is enabled while a part of a city is selected.
    QAction* copySheet = nullptr;

    QAction* zoomIn = nullptr;
    QAction* zoomOut = nullptr;
    QAction* fit = nullptr;
    QAction* grid = nullptr;
    QAction* topDown = nullptr;
    QAction* relief = nullptr;
    QAction* follow = nullptr;
    QAction* design = nullptr;
    QAction* debug = nullptr;
    QAction* hidePanels = nullptr;

    QAction* rewind = nullptr;
    QAction* playBackwards = nullptr;
    QAction* stepBack = nullptr;
    QAction* play = nullptr;
    QAction* stepForward = nullptr;
    QAction* followGame = nullptr; ///< Is visible while the map has a trace.
    QAction* runTo = nullptr;
    QAction* loop = nullptr;
    QAction* pin = nullptr;
    QAction* firstDifference = nullptr;
};

} // namespace roam::editor
