#include "app/desktop/widgets/language.h"

#include "app/common/translation.h"
#include "app/desktop/widgets/message_boxes.h"

#include <QActionGroup>
#include <QApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

#include <array>

namespace roam::desktop {
namespace {

constexpr auto languageKey = "language";

struct SupportedLanguage {
    QLocale::Language language;
    const char* ownName;
};

constexpr std::array supportedLanguages{SupportedLanguage{QLocale::English, "English"},
                                        SupportedLanguage{QLocale::French, "Français"}};

} // namespace

QLocale::Language chosenLanguage()
{
    QStringList wanted = QLocale::system().uiLanguages();
    wanted.prepend(QSettings().value(languageKey).toString());
    for (const QString& name : wanted) {
        const QLocale::Language language = QLocale::codeToLanguage(name.section('-', 0, 0));
        if (std::ranges::count(supportedLanguages, language, &SupportedLanguage::language) > 0) {
            return language;
        }
    }
    return QLocale::English;
}

void applyLanguage(QLocale::Language language)
{
    const QString code = QLocale::languageToCode(language);
    QLocale::setDefault(QLocale(language, QLocale::system().territory()));
    qDeleteAll(qApp->findChildren<QTranslator*>());
    for (const QString& path :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code + ".qm",
          ":/translations/window_" + code + ".qm"}) {
        if (auto* translator = new QTranslator(qApp); translator->load(path)) {
            QApplication::installTranslator(translator);
        }
    }
    loadMessageTranslations(":/translations/core_" + code + ".qm");
}

LanguageMenu::LanguageMenu(QWidget* parent) : QMenu(tr("La&nguage"), parent)
{
    auto* choices = new QActionGroup(this);
    const auto addChoice = [&](const QString& text, const QString& code) {
        QAction* action = addAction(text, this, [this, code] { choose(code); });
        action->setCheckable(true);
        action->setChecked(QSettings().value(languageKey).toString() == code);
        choices->addAction(action);
    };
    addChoice(tr("As the system"), {});
    for (const auto& [language, ownName] : supportedLanguages) {
        addChoice(ownName, QLocale::languageToCode(language));
    }
}

void LanguageMenu::choose(const QString& code)
{
    QSettings().setValue(languageKey, code);
    if (chosenLanguage() == m_current) {
        return;
    }
    // The question is put in the language that was asked for.
    applyLanguage(chosenLanguage());
    const QString title = tr("Language");
    const QString text = tr("Roamscope will be in English the next time it starts.",
                            "Name the language of the translation");
    const QList<Answer> answers{{tr("&Restart now"), QMessageBox::AcceptRole},
                                {tr("&Later"), QMessageBox::RejectRole}};
    applyLanguage(m_current);
    if (ask(parentWidget(), title, text, answers) == QMessageBox::AcceptRole) {
        Q_EMIT restartWanted();
    }
}

} // namespace roam::desktop
