#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

class QIODevice;

namespace roam {

/// Puts the core's English into another language, by recognising the phrases that it was made of.
///
/// A phrase is a literal or a format of the core, such as "The %1 never has %2". What stands in
/// each place is translated in its turn, and whatever is in no phrase, such as a boat's name, is
/// kept. A translation may write "[the]%1" to have the article put in, and "[raw]%1" to keep the
/// English, as happens by itself to a place in double quotes.
class Phrasebook {
public:
    struct Reading {
        QString text;
        qsizetype unknownLetters = 0; ///< Of the English, left as they were.
    };

    /// Takes the finished messages of a Qt Linguist file.
    static Phrasebook fromTs(QIODevice& file);

    void add(const QString& english, QString translation);
    bool isEmpty() const { return m_phrases.isEmpty() && m_formats.empty(); }

    /// Of all the ways to read the text, the one that leaves the least unknown.
    /// Where the text or a place in it is one of `names`, that is kept.
    Reading read(const QString& english, const QSet<QString>& names = {}) const;

private:
    class Reader;

    enum class Filling { Translated, WithArticle, Raw };

    struct Format {
        QStringList words; ///< Before, between and after the places.
        std::vector<Filling> places;
        QString translation;
        qsizetype letters = 0;
    };

    QHash<QString, QString> m_phrases;
    std::vector<Format> m_formats; ///< The wordiest first.
};

} // namespace roam
