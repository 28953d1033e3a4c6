#pragma once

#include "core/sim/form.h"

#include <QWidget>

namespace roam::editor {
class Session;
}

namespace roam::desktop {

/// Builds widgets for forms, and turns what the user enters into edits. A setting's widget is
/// called "FORM.SETTING".
class FormsView : public QWidget {
    Q_OBJECT

public:
    explicit FormsView(editor::Session& session);

    /// Widgets are kept, with their focus, for as long as the forms keep their shape.
    /// The first `designOnly` forms make Design edits whatever the mode.
    void setForms(std::vector<Form> forms, std::size_t designOnly = 0);

Q_SIGNALS:
    /// Return has been pressed in a field.
    void typingEnded();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Editor {
        std::size_t form;
        std::size_t setting;
        QWidget* widget;
    };

    void rebuild();
    QWidget* makeButton(std::size_t form, std::size_t button);
    void scrollTo(QWidget& widget) const;
    QWidget* makeEditor(std::size_t form, std::size_t setting);
    void enter(std::size_t form, std::size_t setting, const Value& value);
    void showValues(bool evenFocused);

    editor::Session& m_session;
    std::vector<Form> m_forms;
    std::size_t m_designOnly = 0;
    bool m_wasButtonPressed = false; ///< Since the forms last changed their shape.
    QWidget* m_content = nullptr;
    std::vector<Editor> m_editors;
};

} // namespace roam::desktop
