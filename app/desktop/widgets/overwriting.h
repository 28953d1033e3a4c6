#pragma once

/// \file
/// What is checked and asked before the window writes over a file.

#include "core/document/format_detection.h"

#include <QString>

#include <vector>

class QWidget;

namespace roam::desktop {

/// A window whose content names files, which nothing that is saved from it may replace.
class FileUser {
public:
    virtual ~FileUser() = default;

    /// Returns the registry, whose formats say which other files must not be replaced.
    virtual const Registry& registry() const = 0;
    virtual std::vector<std::string> filesInUse() const = 0;
};

/// Calls checkOutput() with the files that `widget`'s window uses, and reports any refusal.
/// `widget` must be in a window that is a FileUser.
bool mayWrite(QWidget* widget, const QString& path, const FileFormat* format);

enum class Overwriting { Agreed, Elsewhere, Cancelled };

/// Asks whether to overwrite a file that another program has changed.
Overwriting askToOverwrite(QWidget* parent, const QString& path);

} // namespace roam::desktop
