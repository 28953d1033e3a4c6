#pragma once

#include <QString>

namespace roam {

/// In lower case, without accents, and with a space before each word.
inline QString searchable(const QString& text)
{
    QString words = " ";
    for (const QChar letter : text.normalized(QString::NormalizationForm_D)) {
        if (!letter.isMark()) {
            words += letter.isLetterOrNumber() ? letter.toLower() : QChar(' ');
        }
    }
    return words;
}

} // namespace roam
