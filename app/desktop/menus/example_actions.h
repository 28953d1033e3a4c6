#pragma once

#include "app/desktop/widgets/action_set.h"

namespace roam {
struct Job;
}

namespace roam::editor {
class Document;
class Notices;
struct WindowActions;
} // namespace roam::editor

namespace roam::desktop {

class DocumentController;

/// The jobs and the examples, each with its picture, for the File menu and the welcome card.
class ExampleActions : public ActionSet {
    Q_OBJECT

public:
    ExampleActions(QMenu& menu, editor::Document& document, editor::Notices& notices,
                   DocumentController& controller, editor::WindowActions& actions);

private:
    QMenu* addPictureMenu(const QString& title);
    void start(const Job& job);

    editor::Document& m_document;
    editor::Notices& m_notices;
    DocumentController& m_controller;
    QAction& m_open;
};

} // namespace roam::desktop
