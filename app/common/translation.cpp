#include "app/common/translation.h"

#include <QLoggingCategory>
#include <QTranslator>

#include <algorithm>
#include <mutex>
#include <shared_mutex>

namespace roam {
namespace {

/// QT_LOGGING_RULES=roamscope.untranslated.debug=true lists what a translation lacks.
Q_LOGGING_CATEGORY(untranslatedLog, "roamscope.untranslated", QtWarningMsg)

bool hasLetter(const std::string& text)
{
    return std::ranges::any_of(QString::fromStdString(text),
                               [](QChar each) { return each.isLetter(); });
}

class QtTranslator final : public Translator {
public:
    void load(const QString& path)
    {
        const std::unique_lock lock(m_mutex);
        m_isLoaded = m_translator.load(path);
    }

    std::optional<std::string> translate(const std::string& source,
                                         std::optional<std::int64_t> count) const override
    {
        const std::shared_lock lock(m_mutex);
        if (!m_isLoaded) {
            return std::nullopt;
        }
        // The count only chooses the plural form, so one that is too large for an int can be cut.
        const int n =
            count ? static_cast<int>(std::min<std::int64_t>(std::abs(*count), INT_MAX)) : -1;
        const QString translation = m_translator.translate("Core", source.c_str(), nullptr, n);
        if (!translation.isEmpty()) {
            return translation.toStdString();
        }
        if (untranslatedLog().isDebugEnabled() && hasLetter(source)) {
            qCDebug(untranslatedLog).noquote() << QString::fromStdString(source);
        }
        return std::nullopt;
    }

    std::string capitalize(std::string text) const override
    {
        const QString words = QString::fromStdString(text);
        return (words.left(1).toUpper() + words.mid(1)).toStdString();
    }

private:
    mutable std::shared_mutex m_mutex;
    QTranslator m_translator;
    bool m_isLoaded = false;
};

QtTranslator& windowTranslator()
{
    static QtTranslator translator;
    return translator;
}

} // namespace

QString translated(const Message& message)
{
    return QString::fromStdString(message.text(windowTranslator()));
}

QString translated(const Error& error)
{
    // A cause can quote a user's text, which must not break the line.
    QString text = translated(error.text());
    std::ranges::replace_if(text, [](QChar each) { return each < u' '; }, u' ');
    return text;
}

void loadMessageTranslations(const QString& path)
{
    windowTranslator().load(path);
}

} // namespace roam
