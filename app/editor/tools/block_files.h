#pragma once

/// \file
/// My blocks on disk: one small `.roam` for each, in a folder of the user's. A block's name is the
/// name of its map. These functions may be called on any thread.

#include "app/editor/document/watched_file.h"
#include "core/sim/block_maker.h"

#include <QStringList>

namespace roam::editor {

inline constexpr int maxBlockNameLength = 80;

/// A file of the folder, as it was when it was read.
struct BlockFile {
    FileStamp stamp;
    Result<CityBlock> block;
};

QString blocksFolder();

/// A name as blocks keep it: on one line, and no longer than the limit.
QString tidyBlockName(const QString& name);

/// A file name, without its suffix, that is like `name` and is safe on every system.
QString fileStemFor(const QString& name);

/// The city of any map file as a block. If the map has no name, the block gets that of the file.
Result<CityBlock> readBlock(const Registry& registry, const QString& path);

/// Reads the folder. Files that have not changed are taken from `known`.
std::vector<BlockFile> readBlocksFolder(const Registry& registry,
                                        const std::vector<BlockFile>& known);

/// A path in the folder that no file has. The folder is made if there is none.
Result<QString> newBlockPath(const QString& name);

/// These are atomic.
Status writeBlock(Scene block, const QString& name, const QString& path);
Status renameBlock(const Registry& registry, const QString& path, const QString& name);

} // namespace roam::editor
