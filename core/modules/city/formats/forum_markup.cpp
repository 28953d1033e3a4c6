#include "core/modules/city/formats/forum_markup.h"

#include <QRegularExpression>

namespace roam {

std::string withoutTags(std::string_view text)
{
    static const QRegularExpression inlineTag(
        R"(\[/?(?:[biu]|color|font|size|tt|center)(?:=[^\]\n]{0,40})?\]|^\x{feff}|\f)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression blockTag(
        R"(\[/?(?:code|pre|quote|spoiler)(?:[= ][^\]\n]{0,80})?\]|</?(?:pre|code)>|)"
        R"(^ {0,3}```[a-z]{0,12} *$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    static const QRegularExpression wrappedCell(
        R"-((?<![^\t\n;,])"([^"\t\n]{1,40})\n([^"\t\n]{1,40})")-");
    static const QRegularExpression quoteMark("^(?:> ?)+", QRegularExpression::MultilineOption);
    static const QRegularExpression quotedLines(R"(^> .*\R> )",
                                                QRegularExpression::MultilineOption);
    QString post = QString::fromUtf8(QByteArrayView(text));
    return (post.contains(quotedLines) ? post.remove(quoteMark) : post)
        .replace("\r\n", "\n")
        .replace('\r', '\n')
        .replace(QChar::Nbsp, ' ')
        .replace(wrappedCell, R"("\1 \2")")
        .remove(inlineTag)
        .replace(blockTag, QString(QChar(tagMark)))
        .toStdString();
}

} // namespace roam
