#pragma once

/// \file
/// Small Tiled maps as literal text, and a way to run Tiled's own programs for comparison.

#include "core/modules/tiled/map.h"
#include "core/world/world.h"
#include "tests/support/files.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

#include <QStandardPaths>

namespace roam::test {

/// With tiles of 8 x 8 pixels, or 16 x 8 if they are isometric.
inline QByteArray tmx(int width, int height, const QByteArray& body,
                      const QByteArray& orientation = "orthogonal", const QByteArray& more = {})
{
    return QString(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="%1" width="%2" height="%3" tilewidth="%4" tileheight="8" %5>
)")
               .arg(orientation)
               .arg(width)
               .arg(height)
               .arg(orientation == "isometric" ? 16 : 8)
               .arg(more)
               .toUtf8() +
           body + "\n</map>\n";
}

inline QByteArray csvLayer(const QByteArray& name, int width, int height, const QByteArray& cells,
                           const QByteArray& more = {})
{
    return "<layer name=\"" + name + "\" width=\"" + QByteArray::number(width) + "\" height=\"" +
           QByteArray::number(height) + "\" " + more + "><data encoding=\"csv\">" + cells +
           "</data></layer>\n";
}

/// Of the image tiles.png.
inline QByteArray tilesetWith(const QByteArray& tiles = {})
{
    return R"(<tileset firstgid="1" name="set" tilewidth="8" tileheight="8" tilecount="16" columns="4">
<image source="tiles.png" width="32" height="32"/>)" +
           tiles + "</tileset>\n";
}

inline QByteArray objectLayer(const QByteArray& name, const QByteArray& objects,
                              const QByteArray& more = {})
{
    return "<objectgroup name='" + name + "' " + more + ">" + objects + "</objectgroup>\n";
}

/// A layer that has one gid in every cell.
inline QByteArray filledLayer(const QByteArray& name, int width, int height, int gid)
{
    return csvLayer(name, width, height,
                    QByteArrayList(qsizetype{width} * height, QByteArray::number(gid)).join(','));
}

/// Row by row: = road, / bridge, ~ water, # rock, a space off the map, and . anything else.
inline QString groundText(const World& world)
{
    QString text;
    for (const Tile tile : world.bounds()) {
        const Land land = world.land.at(tile);
        if (world.building.at(tile).id == structure::road) {
            text += isWater(land) ? '/' : '=';
        } else if (land == Land::OffMap) {
            text += ' ';
        } else {
            text += isWater(land) ? '~' : (land == Land::Rock ? '#' : '.');
        }
    }
    return text;
}

inline Warn collectInto(QStringList& warnings)
{
    return [&warnings](const Message& warning) { warnings << asQString(warning); };
}

/// Runs `tiled` or `tmxrasterizer`, with no display and none of the user's settings.
inline Outcome runTiledProgram(const std::string& name, const std::vector<std::string>& arguments)
{
    const Scratch home;
    std::vector<std::string> words{"QT_QPA_PLATFORM=offscreen", "HOME=" + home.path({}),
                                   "XDG_CONFIG_HOME=" + home.path({}), name};
    words.insert(words.end(), arguments.begin(), arguments.end());
    return runProgram("/usr/bin/env", words);
}

} // namespace roam::test

#define ROAM_NEEDS_TILED()                                                                         \
    if (QStandardPaths::findExecutable("tiled").isEmpty()) {                                       \
        QSKIP("Tiled is not installed");                                                           \
    }
