#pragma once

/// \file
/// The core has no Qt and speaks English, as files and the command line do. The window passes
/// whatever it shows of the core's through translated().

#include <QSet>
#include <QString>

#include <string_view>

namespace roam {

class Phrasebook;
struct Error;

/// In the window's language; from any thread.
QString translated(std::string_view english);
/// The same for what is never a name, such as the label of a setting, a column or an axis.
QString translatedLabel(std::string_view english);
/// The same for Error::message(), leaving the file's name alone.
QString translated(const Error& error);

/// An empty one, as at the start, gives English.
void usePhrasebook(Phrasebook book);
/// The user's own names, which translated() leaves alone even if they are phrases of the program.
void keepAsWritten(const QSet<QString>& names);

} // namespace roam
