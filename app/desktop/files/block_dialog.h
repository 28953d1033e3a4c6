#pragma once

#include "core/sim/clipboard.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QTextEdit;

namespace roam::desktop {

class SignList;
class SketchView;

/// What the user has said of signs in earlier previews. It is kept in the settings.
SignAnswers rememberedAnswers();

/// Shows a text beside how it is read, lets the user mend it, and asks about its unknown signs.
class BlockDialog : public QDialog {
    Q_OBJECT

public:
    /// The text is read for `scene`. `verb` is the label of the button that accepts it.
    BlockDialog(const Clipboard& clipboard, Scene scene, TextPages pages, const QString& title,
                const QString& verb, QWidget* parent);

    /// Shows the dialog. Nothing if the user cancels; otherwise the answers are remembered.
    std::optional<TextReading> ask();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeSheetChoice();
    void showPage(int index);
    void readAgain();

    const Clipboard& m_clipboard;
    Scene m_scene;
    TextPages m_pages;
    const SignAnswers m_remembered = rememberedAnswers();
    SignAnswers m_answers = m_remembered;
    Result<TextReading> m_reading;

    QPlainTextEdit* m_source;
    SketchView* m_sketch;
    QLabel* m_summary;
    QTextEdit* m_notes;
    SignList* m_signs;
    QPushButton* m_accept = nullptr;
};

} // namespace roam::desktop
