#pragma once

#include <QString>

#include <string_view>

namespace roam {

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView(text));
}

/// For tooltips, which would take anything that looks like markup for markup.
inline QString plainTip(const QString& text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace roam
