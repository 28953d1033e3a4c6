#include "app/common/translation.h"

#include "app/common/phrasebook.h"
#include "core/base/result.h"

#include <QCache>
#include <QCoreApplication>
#include <QLoggingCategory>

#include <mutex>

namespace roam {
namespace {

/// QT_LOGGING_RULES=roamscope.untranslated.debug=true lists what a translation misses.
Q_LOGGING_CATEGORY(untranslatedLog, "roamscope.untranslated", QtWarningMsg)

constexpr qsizetype maxRememberedTexts = 8192;

struct Interpreter {
    std::mutex mutex;
    Phrasebook book;
    QSet<QString> names;
    QCache<std::pair<QString, bool>, QString> recent{maxRememberedTexts};
};

Interpreter& interpreter()
{
    static Interpreter only;
    return only;
}

QString interpreted(std::string_view english, bool mayHoldNames)
{
    QString text = QString::fromUtf8(QByteArrayView(english));
    auto& [mutex, book, names, recent] = interpreter();
    const std::scoped_lock lock(mutex);
    if (book.isEmpty()) {
        return text;
    }
    if (const QString* known = recent.object({text, mayHoldNames})) {
        return *known;
    }
    const Phrasebook::Reading reading = book.read(text, mayHoldNames ? names : QSet<QString>());
    if (reading.unknownLetters > 0) {
        qCDebug(untranslatedLog).noquote() << text;
    }
    recent.insert({text, mayHoldNames}, new QString(reading.text));
    return reading.text;
}

} // namespace

QString translated(std::string_view english)
{
    return interpreted(english, true);
}

QString translatedLabel(std::string_view english)
{
    return interpreted(english, false);
}

QString translated(const Error& error)
{
    QStringList parts{QString::fromStdString(Error{error.file}.message()), translated(error.place),
                      translated(Error{error.cause}.message())};
    parts.removeAll(QString());
    return parts.join(QCoreApplication::translate("Error", ": "));
}

void usePhrasebook(Phrasebook book)
{
    const std::scoped_lock lock(interpreter().mutex);
    interpreter().book = std::move(book);
    interpreter().recent.clear();
}

void keepAsWritten(const QSet<QString>& names)
{
    const std::scoped_lock lock(interpreter().mutex);
    if (std::exchange(interpreter().names, names) != names) {
        interpreter().recent.clear();
    }
}

} // namespace roam
