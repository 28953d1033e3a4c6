#pragma once

#include "app/desktop/menus/example_actions.h"
#include "app/desktop/widgets/action_set.h"
#include "core/document/file_format.h"

namespace roam::editor {
class Camera;
class Document;
class EditDispatcher;
class Notices;
class Selection;
class TimeCursor;
struct WindowActions;
} // namespace roam::editor

namespace roam::desktop {

class DocumentController;

/// The File menu.
class FileActions : public ActionSet {
    Q_OBJECT

public:
    struct Parts {
        editor::Document& document;
        const editor::TimeCursor& cursor;
        editor::EditDispatcher& editDispatcher;
        editor::Camera& camera;
        editor::Notices& notices;
        const editor::Selection& selection;
        std::function<Scenario()> scenarioAsShown; ///< With what the advisor suggests.
    };

    using MapGrabber = std::function<QImage()>;

    FileActions(QMenu& menu, const Parts& parts, editor::WindowActions& actions,
                DocumentController& controller, QWidget& window, MapGrabber grabMap);

    /// Takes a dropped file: a map is opened, and anything else is imported into the open map.
    void openOrImport(const QString& file);
    QMenu& exportMenu() { return *m_exportMenu; }

private:
    const Registry& registry() const;
    const Scene& shownScene() const;
    QString openFilter() const;
    void addImports();
    void addExports(QMenu& exports, MapGrabber grabMap);
    void showWhile(QAction& action, const std::function<bool(const Scene&)>& applies);
    void enableWhileSelected(QAction& action, const std::function<bool(EntityId)>& suits);
    void open(const QString& file);
    void createMap();
    const Importer* importerFor(const FileFormat* format) const;
    void importFile(const Importer& importer, const QString& file);
    void exportEvents();
    void exportFields();
    void exportFile(const Exporter& exporter);
    QString askWhereToExport(const Exporter& exporter);
    bool holdsUnseenEdits(const QString& path, const FileFormat* format);
    QString suggestedName(const QString& suffix) const;

    editor::Document& m_document;
    const editor::TimeCursor& m_cursor;
    editor::EditDispatcher& m_editDispatcher;
    editor::Camera& m_camera;
    editor::Notices& m_notices;
    const editor::Selection& m_selection;
    std::function<Scenario()> m_scenarioAsShown;
    DocumentController& m_controller;
    QWidget& m_window;
    std::unique_ptr<ExampleActions> m_examples;
    QMenu* m_exportMenu = nullptr;
};

} // namespace roam::desktop
