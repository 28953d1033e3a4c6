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

    /// Knows the formats of the files that must not be replaced either.
    virtual const Registry& registry() const = 0;
    virtual std::vector<std::string> filesInUse() const = 0;
};

/// checkOutput(), with the files that `widget`'s window uses as the inputs. Says why if it refuses.
/// `widget` must be in a window that is a FileUser.
bool mayWrite(QWidget* widget, const QString& path, const FileFormat* format);

enum class Overwriting { Agreed, Elsewhere, Cancelled };

/// For a file that holds changes which are not in the window.
Overwriting askToOverwrite(QWidget* parent, const QString& path);

} // namespace roam::desktop
