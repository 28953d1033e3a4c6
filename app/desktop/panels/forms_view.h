#pragma once

#include "core/sim/entity.h"
#include "core/sim/form.h"

#include <QWidget>

namespace roam::editor {
class EditDispatcher;
class Notices;
class Playback;
} // namespace roam::editor

namespace roam::desktop {

/// Builds widgets for forms, and turns what the user enters into edits. A setting's widget is
/// called "FORM.SETTING".
class FormsView : public QWidget {
    Q_OBJECT

public:
    FormsView(editor::EditDispatcher& editDispatcher, const editor::Playback& playback,
              editor::Notices& notices);

    /// Shows the settings of an entity, or nothing if `entity` is none.
    void showSettingsOf(EntityId entity);
    /// Shows the settings of the map and of all its modules.
    void showMapSettings();

Q_SIGNALS:
    /// Return has been pressed in a field.
    void typingEnded();
    /// The edit mode has changed, so the settings must be shown again.
    void outdated();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Editor {
        std::size_t form;
        std::size_t setting;
        QWidget* widget;
    };

    /// Widgets are kept, with their focus, for as long as the forms keep their shape.
    void setForms(std::vector<Form> forms);
    void rebuild();
    QWidget* makeGrid(std::size_t form);
    QWidget* makeButton(std::size_t form, std::size_t button);
    void scrollTo(QWidget& widget) const;
    QWidget* makeEditor(std::size_t form, std::size_t setting);
    void enter(std::size_t form, std::size_t setting, const Value& value);
    void showValues(bool evenFocused);

    editor::EditDispatcher& m_editDispatcher;
    const editor::Playback& m_playback;
    editor::Notices& m_notices;
    std::vector<Form> m_forms;
    bool m_wasButtonPressed = false; ///< This is reset when the forms change their shape.
    QWidget* m_content = nullptr;
    std::vector<Editor> m_editors;
};

} // namespace roam::desktop
