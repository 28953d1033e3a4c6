#pragma once

/// \file
/// What the user is asked about the name of a block.

#include <QString>

class QWidget;

namespace roam::editor {
class BlockLibrary;
}

namespace roam::desktop {

/// Asks for a name until the user gives a free one, agrees to replace the block that has it, or
/// cancels, which gives nothing. `ownId` is that of the block being renamed, if any.
QString askBlockName(QWidget* parent, const QString& title, const editor::BlockLibrary& library,
                     const QString& suggestion, const QString& ownId = {});

/// The same, but it asks only if `name` is taken.
QString settleBlockName(QWidget* parent, const QString& title, const editor::BlockLibrary& library,
                        const QString& name, const QString& ownId = {});

} // namespace roam::desktop
