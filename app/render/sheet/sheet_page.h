#pragma once

/// \file
/// Picture sheets: a plan with its title, summary and legend. These may be called on any thread,
/// and need a QGuiApplication for their fonts.

#include "core/sim/drawing/sheet.h"

#include <QImage>

namespace roam::render {

QImage sheetImage(const Sheet& sheet, Sheet::View view, const QString& title);

/// The bytes of a file: SVG if `suffix` is "svg", and otherwise PNG.
Result<std::string> encodeSheet(const Sheet& sheet, Sheet::View view, const QString& title,
                                std::string_view suffix);

/// The city alone, with no text, on a transparent ground.
QImage sheetThumbnail(const Sheet& sheet, Sheet::View view, QSize size);

} // namespace roam::render
