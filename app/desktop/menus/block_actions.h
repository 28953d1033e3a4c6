#pragma once

#include "app/desktop/widgets/action_set.h"
#include "core/sim/block_maker.h"
#include "core/sim/drawing/sheet.h"

namespace roam::editor {
class Document;
class EditDispatcher;
class Notices;
class Toolbox;
struct WindowActions;
} // namespace roam::editor

namespace roam::desktop {

/// My blocks and picture sheets, in the Edit and Export menus.
class BlockActions : public ActionSet {
    Q_OBJECT

public:
    struct Parts {
        const editor::Document& document;
        const editor::EditDispatcher& editDispatcher;
        editor::Toolbox& toolbox;
        editor::Notices& notices;
    };

    BlockActions(QMenu& menu, QMenu& exports, const Parts& parts, editor::WindowActions& actions,
                 QWidget& window);

private:
    /// The scene that Copy takes from.
    const Scene& scene() const;
    void saveBlock();
    QString standingAlone(const CityBlock& block);
    void showLibrary();
    /// Of the selection, or else of all that is built. It reports any failure.
    std::optional<Sheet> makeSheet();
    QString sheetTitle() const;
    void copyTopSheet();
    void exportSheet();
    void noteDamagedFiles();
    void updateActions();

    const editor::Document& m_document;
    const editor::EditDispatcher& m_editDispatcher;
    editor::Toolbox& m_toolbox;
    editor::Notices& m_notices;
    QWidget& m_window;
    QAction* m_save = nullptr;
    QAction* m_export = nullptr;
    QList<QAction*> m_forCities;
    QStringList m_notedErrors;
};

} // namespace roam::desktop
