#pragma once

/// \file
/// Shows the core's messages in the window's language.

#include "core/base/result.h"

#include <QString>

namespace roam {

/// May be called from any thread.
QString translated(const Message& message);
QString translated(const Error& error);

/// Uses the compiled translation (`.qm`) at `path` from now on. If there is none, messages are in
/// English, as they are at the start.
void loadMessageTranslations(const QString& path);

} // namespace roam
