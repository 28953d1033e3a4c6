#include "app/common/phrasebook.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>
#include <optional>

namespace roam {
namespace {

/// A format with fewer letters, such as "Mark %1", could be a part of someone's name for a thing,
/// so it counts only if all that fills it is known too.
constexpr qsizetype lettersOfSureFormat = 7;
/// The work grows with the cube of the length, and the core says nothing so long.
constexpr qsizetype longestReadText = 600;

qsizetype lettersIn(QStringView text)
{
    return std::ranges::count_if(text, [](QChar each) { return each.isLetter(); });
}

bool hasDigit(QStringView text)
{
    return std::ranges::any_of(text, [](QChar each) { return each.isDigit(); });
}

/// Such as "12, 7", "48.3°N", "walker:12,7,3" or "racer.pol", which are the same in every language.
bool isFigure(const QString& text)
{
    static const QRegularExpression code(R"(^\S*(\d|\w\.\w)\S*$)");
    return lettersIn(text) == 0 || text.contains(code);
}

QString capitalised(const QString& text)
{
    return text.left(1).toUpper() + text.mid(1);
}

QString uncapitalised(const QString& text)
{
    return text.left(1).toLower() + text.mid(1);
}

const QRegularExpression& placePattern()
{
    static const QRegularExpression pattern(R"((?:\[the\]|\[raw\])?%(\d))");
    return pattern;
}

QString filledIn(const QString& translation, const QStringList& fillings)
{
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& place : placePattern().globalMatch(translation)) {
        text += translation.mid(done, place.capturedStart() - done) +
                fillings.value(place.captured(1).toInt() - 1);
        done = place.capturedEnd();
    }
    return text + translation.mid(done);
}

} // namespace

/// Reads one text, and each part of it once.
class Phrasebook::Reader {
public:
    Reader(const Phrasebook& book, const QString& whole, const QSet<QString>& names)
        : m_phrases(book.m_phrases), m_names(names)
    {
        for (const Format& format : book.m_formats) {
            if (std::ranges::all_of(format.words,
                                    [&](const QString& word) { return whole.contains(word); })) {
                m_formats.push_back(&format);
            }
        }
    }

    Reading read(const QString& text)
    {
        if (isFigure(text) || m_names.contains(text)) {
            return {text};
        }
        if (const QString bare = text.trimmed(); bare != text) {
            const Reading inner = read(bare);
            return {QString(text).replace(bare, inner.text), inner.unknownLetters};
        }
        if (const auto known = m_read.constFind(text); known != m_read.cend()) {
            return *known;
        }
        m_read[text] = {text, lettersIn(text)};
        const std::optional<QString> phrase = lookUp(text);
        Reading best = phrase ? Reading{*phrase} : readAsFormat(text);
        if (text.front().isUpper() && best.text != phrase) {
            best.text = capitalised(best.text);
        }
        return m_read[text] = best;
    }

private:
    /// One format being fitted to one text.
    struct Attempt {
        const Format& format;
        const QString& text;
        Reading& best;
        QStringList fillings;
    };

    /// The core makes "Tax office" and "tax office" out of "tax_office".
    std::optional<QString> lookUp(QString text) const
    {
        if (m_phrases.contains(text) || m_phrases.contains(text.replace('_', ' '))) {
            return m_phrases[text];
        }
        const auto recase = text.front().isUpper() ? capitalised : uncapitalised;
        for (const QString& other : {uncapitalised(text), capitalised(text)}) {
            if (m_phrases.contains(other)) {
                return recase(m_phrases[other]);
            }
        }
        return std::nullopt;
    }

    Reading readAsFormat(const QString& text)
    {
        Reading best{text, lettersIn(text)};
        for (const Format* format : m_formats) {
            // Words with no figure among them would keep their English order.
            const bool isWordForWord = isBareSpace(*format) && !hasDigit(text);
            if (!isWordForWord && text.startsWith(format->words.front()) &&
                text.endsWith(format->words.back())) {
                Attempt attempt{*format, text, best};
                fill(attempt, format->words.front().size(), 0);
            }
        }
        return best;
    }

    /// Tries each end for the next place, which begins at `from`.
    void fill(Attempt& attempt, qsizetype from, qsizetype unknownLetters)
    {
        const auto& [format, text, best, fillings] = attempt;
        const qsizetype place = fillings.size();
        const bool isPunctuation = format.letters == 0 && !isBareSpace(format);
        const bool isSure = isPunctuation || format.letters >= lettersOfSureFormat;
        if (unknownLetters >= best.unknownLetters || (unknownLetters > 0 && !isSure)) {
            return;
        }
        if (place == std::ssize(format.places)) {
            attempt.best = {filledIn(format.translation, fillings), unknownLetters};
            return;
        }
        const QString& next = format.words[place + 1];
        const bool isLast = place + 1 == std::ssize(format.places);
        for (qsizetype to = isLast ? text.size() - next.size() : text.indexOf(next, from);
             to >= from && best.unknownLetters > 0; to = isLast ? -1 : text.indexOf(next, to + 1)) {
            const Reading part = readPlace(text.mid(from, to - from), format.places[place]);
            attempt.fillings << part.text;
            fill(attempt, to + next.size(), unknownLetters + part.unknownLetters);
            attempt.fillings.removeLast();
        }
    }

    Reading readPlace(const QString& text, Filling filling)
    {
        if (filling == Filling::Raw || m_names.contains(text)) {
            return {text};
        }
        const Reading plain = read(text);
        const Reading whole = filling == Filling::WithArticle ? read("the " + text) : plain;
        return whole.unknownLetters <= plain.unknownLetters ? whole : plain;
    }

    static bool isBareSpace(const Format& format)
    {
        return format.letters == 0 && format.words.value(1) == ' ';
    }

    const QHash<QString, QString>& m_phrases;
    const QSet<QString>& m_names;
    std::vector<const Format*> m_formats; ///< Those whose words are all in the text.
    QHash<QString, Reading> m_read;
};

Phrasebook Phrasebook::fromTs(QIODevice& file)
{
    Phrasebook book;
    QString english;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"source") {
            english = xml.readElementText();
        } else if (xml.name() == u"translation" && !xml.attributes().hasAttribute("type")) {
            book.add(english, xml.readElementText());
        }
    }
    return book;
}

void Phrasebook::add(const QString& english, QString translation)
{
    if (!english.contains(placePattern())) {
        m_phrases.insert(english, translation);
        return;
    }
    Format format{english.split(placePattern()), {}, std::move(translation), lettersIn(english)};
    for (qsizetype number = 1; number < format.words.size(); ++number) {
        const QString place = '%' + QString::number(number);
        if (english.contains('"' + place + '"') || format.translation.contains("[raw]" + place)) {
            format.places.push_back(Filling::Raw);
        } else {
            format.places.push_back(format.translation.contains("[the]" + place)
                                        ? Filling::WithArticle
                                        : Filling::Translated);
        }
    }
    // Adding an s is the last resort, since the plural may be a phrase of its own.
    const auto weight = [](const Format& each) {
        const bool isPlural = each.letters == 1 && each.words.back() == 's';
        return std::tuple(!isPlural, each.letters, each.words.join("").size());
    };
    const auto after = std::ranges::upper_bound(m_formats, weight(format), std::greater(), weight);
    m_formats.insert(after, std::move(format));
}

Phrasebook::Reading Phrasebook::read(const QString& english, const QSet<QString>& names) const
{
    if (english.size() > longestReadText) {
        return {english, lettersIn(english)};
    }
    return Reader(*this, english, names).read(english);
}

} // namespace roam
