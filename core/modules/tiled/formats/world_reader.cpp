#include "core/modules/tiled/formats/world_reader.h"

#include "core/base/fields.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/io/paths.h"
#include "core/modules/tiled/formats/map_merger.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <fmt/core.h>

namespace roam::tiled {
namespace {

constexpr std::size_t maxPatterns = 64;

struct WorldEntry {
    std::string file; ///< As it is written.
    Point atPx;
};

/// Reads two numbers, each of which may be left out.
Status readPair(const Value& record, std::string_view xKey, std::string_view yKey, Point& into)
{
    for (const auto& [key, number] : {std::pair(xKey, &into.x), std::pair(yKey, &into.y)}) {
        if (const Status status = record[key].isNull() ? Status() : readValue(record[key], *number);
            !status) {
            return fail(status.error().under(key));
        }
    }
    return {};
}

Status addListed(const Value& map, std::vector<WorldEntry>& entries)
{
    WorldEntry& entry = entries.emplace_back(WorldEntry{std::string(textOf(map["fileName"]))});
    return entry.file.empty() ? fail(msg("missing"), "fileName")
                              : readPair(map, "x", "y", entry.atPx);
}

Status addMatching(const Value& pattern, std::span<const std::string> neighbours,
                   std::vector<WorldEntry>& entries, const Warn& warn)
{
    const QRegularExpression expression(
        QString::fromUtf8(QByteArrayView(textOf(pattern["regexp"]))));
    if (expression.captureCount() != 2) {
        return fail(msg("expected a regular expression that captures two numbers"), "regexp");
    }
    Point step{1, 1};
    Point offset;
    const Status status = readPair(pattern, "multiplierX", "multiplierY", step).and_then([&] {
        return readPair(pattern, "offsetX", "offsetY", offset);
    });
    const std::size_t before = entries.size();
    for (const std::string& path : neighbours) {
        // A backup such as "a_0_0.tmx.bak" matches too.
        const std::string suffix = suffixOf(path);
        const bool isMapName =
            suffix == "tmx" || suffix == "tmj" || suffix == "json" || suffix == "xml";
        const QString name = QFileInfo(QString::fromStdString(path)).fileName();
        if (const QRegularExpressionMatch match = expression.match(name);
            isMapName && match.hasMatch()) {
            entries.push_back(
                {name.toStdString(), offset + Point{match.captured(1).toInt() * step.x,
                                                    match.captured(2).toInt() * step.y}});
        }
    }
    if (status && entries.size() == before) {
        warn(msg("no map matches the pattern %1", textOf(pattern["regexp"])));
    }
    return status;
}

Result<std::vector<WorldEntry>> entriesOf(const Value& world,
                                          std::span<const std::string> neighbours, const Warn& warn)
{
    std::vector<WorldEntry> entries;
    const auto addEach = [&](std::string_view list, const auto& add) -> Status {
        const std::span items = itemsOf(world[list]);
        for (std::size_t i = 0; i < items.size(); ++i) {
            if (const Status status = add(items[i]); !status) {
                return fail(status.error().under(fmt::format("{}[{}]", list, i)));
            }
            if (entries.size() > Map::maxMembers) {
                return fail(msg("over the limit of %1 maps", Map::maxMembers));
            }
        }
        return {};
    };
    if (itemsOf(world["patterns"]).size() > maxPatterns) {
        return fail(msg("over the limit of %1 patterns", maxPatterns));
    }
    return addEach("maps", [&](const Value& map) { return addListed(map, entries); })
        .and_then([&] {
            return addEach("patterns", [&](const Value& pattern) {
                return addMatching(pattern, neighbours, entries, warn);
            });
        })
        .map([&] { return std::move(entries); });
}

} // namespace

Result<SharedMap> parseWorld(std::string_view bytes, const std::string& path,
                             std::span<const std::string> neighbours, const FileSource& files,
                             const Warn& warn)
{
    const Result<std::vector<WorldEntry>> entries = parseJson(bytes).and_then(
        [&](const Value& world) { return entriesOf(world, neighbours, warn); });
    if (!entries) {
        return fail(entries.error());
    }
    const std::string folder = folderOf(path);
    MapMerger merger(folder, warn);
    std::set<std::string> unknown;
    std::set<std::tuple<std::string, double, double>> placed;
    for (const auto& [written, atPx] : *entries) {
        const std::string file = resolvedPath(written, folder);
        if (!placed.emplace(file, atPx.x, atPx.y).second) {
            continue;
        }
        // The tilesets are read later, once for all the maps.
        const Result<SharedMap> map = requiredFile(files, file)
                                          .and_then([&](std::string&& text) {
                                              return parseMapData(std::move(text), file, unknown);
                                          })
                                          .and_then(Map::create);
        if (!map) {
            merger.leaveOut(file, map.error().inFile(file));
        } else if (const Status status = merger.add({stemOf(file), file, atPx, *map}); !status) {
            return fail(status.error());
        }
    }
    warnOfUnknown(unknown, warn);
    return merger.finish(files);
}

Result<SharedMap> readWorld(const std::string& path, const Warn& warn)
{
    return readTextFile(path, maxMarkupBytes)
        .and_then([&](const std::string& text) {
            return parseWorld(text, path, filesIn(folderOf(path)), readNamedFile, warn);
        })
        .map_error([&](const Error& error) { return error.inFile(path); });
}

} // namespace roam::tiled
