#pragma once

#include <QLocale>
#include <QMenu>

namespace roam::desktop {

/// The one that the user has chosen, or else the first of the system's that the window speaks.
QLocale::Language chosenLanguage();

/// For all the text that is made from now on, which a window does as it is built.
void applyLanguage(QLocale::Language language);

class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    explicit LanguageMenu(QWidget* parent);

Q_SIGNALS:
    void restartWanted();

private:
    void choose(const QString& code);

    QLocale::Language m_spoken = QLocale().language();
};

} // namespace roam::desktop
