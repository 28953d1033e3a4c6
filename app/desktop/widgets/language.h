#pragma once

#include <QLocale>
#include <QMenu>

namespace roam::desktop {

/// Returns the user's chosen language, or else the first system language that has a translation.
QLocale::Language chosenLanguage();

/// Sets the language of all text made from now on. An existing window keeps its text.
void applyLanguage(QLocale::Language language);

class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    explicit LanguageMenu(QWidget* parent);

Q_SIGNALS:
    void restartWanted();

private:
    void choose(const QString& code);

    QLocale::Language m_current = QLocale().language();
};

} // namespace roam::desktop
