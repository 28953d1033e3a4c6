#include "core/document/chunk_table.h"

#include "core/base/text.h"
#include "core/world/block_bytes.h"
#include "core/world/overview.h"

#include <fmt/core.h>
#include <zstd.h>

#include <set>

namespace roam {
namespace {

struct ChunkRow {
    LayerId layer = LayerId::Land;
    Tile place;               ///< Its column and row.
    std::uint64_t blocks = 0; ///< A bit for each block that it holds, row by row from the lowest.
    std::string overview;     ///< For land, a byte for each of those blocks.

    TileRect tiles() const
    {
        const int size = chunkSizeOf(layer);
        return {place.x * size, place.y * size, size, size};
    }

    Message title() const
    {
        return msg("the %1 chunk %2 (from tile %3)", nounFor(nameOf(layer)), place.text(),
                   tiles().corner().text());
    }

    /// The corners of all its blocks, held or not, in the order of their bits.
    std::vector<Tile> corners() const
    {
        const int across = chunkSizeOf(layer) / blockSize;
        std::vector<Tile> all;
        for (const Tile part : TileRect{0, 0, across, across}) {
            all.push_back(tiles().corner() + Tile{part.x * blockSize, part.y * blockSize});
        }
        return all;
    }

    std::vector<Tile> heldCorners(const TileRect& map) const
    {
        const std::vector<Tile> all = corners();
        std::vector<Tile> held;
        for (std::size_t bit = 0; bit < all.size(); ++bit) {
            if ((blocks >> bit & 1) != 0 && map.contains(all[bit])) {
                held.push_back(all[bit]);
            }
        }
        return held;
    }
};

constexpr std::size_t blockBytesOf(LayerId layer)
{
    return std::array{blockBytes<Land>, blockBytes<ResourceCell>, blockBytes<BuildingCell>,
                      blockBytes<RoofId>, blockBytes<EffectId>}[indexOf(layer)];
}

std::string packedCells(std::string_view cells)
{
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                       ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string packed(ZSTD_compressBound(cells.size()), '\0');
    packed.resize(
        ZSTD_compress2(context.get(), packed.data(), packed.size(), cells.data(), cells.size()));
    return packed;
}

class ChunkTable final : public ChunkStore {
public:
    explicit ChunkTable(sqlite::Database database) : m_database(std::move(database)) {}

    std::span<const SavedBlock> blocks(LayerId layer) const override
    {
        return m_blocks[indexOf(layer)];
    }

    std::optional<std::string> cells(LayerId layer, Tile chunk) const override
    {
        const auto found = m_sizes.find({layer, chunk});
        std::string bytes(found != m_sizes.end() ? found->second : 0, '\0');
        bool whole = false;
        const Status status =
            m_database.run("SELECT cells FROM chunks WHERE layer = ? AND x = ? AND y = ? LIMIT 1",
                           {nameOf(layer), chunk.x, chunk.y}, [&](const sqlite::Row& row) {
                               const std::string_view packed = row.bytes(0);
                               whole = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(),
                                                       packed.size()) == bytes.size();
                           });
        return status && whole ? std::optional(std::move(bytes)) : std::nullopt;
    }

    bool holds(const ChunkRow& row) const { return m_sizes.contains({row.layer, row.place}); }

    /// False if it is damaged.
    bool add(const ChunkRow& row, const TileRect& map)
    {
        const std::size_t size = blockBytesOf(row.layer);
        const std::vector<Tile> corners = row.heldCorners(map);
        m_sizes[{row.layer, row.place}] = corners.size() * size;
        const std::optional<std::string> bytes = cells(row.layer, row.place);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            SavedBlock& block = m_blocks[indexOf(row.layer)].emplace_back(SavedBlock{corners[i]});
            if (bytes) {
                block.digest = blockDigest(std::string_view(*bytes).substr(i * size, size));
            }
            if (bytes && i < row.overview.size()) {
                const auto index = static_cast<std::uint8_t>(row.overview[i]);
                block.overview = index < namedLands.size() ? namedLands[index] : Land::Grass;
            }
        }
        return bytes.has_value();
    }

    void sort()
    {
        for (std::vector<SavedBlock>& layer : m_blocks) {
            std::ranges::sort(layer, {}, &SavedBlock::corner);
        }
    }

private:
    sqlite::Database m_database;
    std::array<std::vector<SavedBlock>, allLayers.size()> m_blocks;
    std::map<std::pair<LayerId, Tile>, std::size_t> m_sizes; ///< Of each chunk's cells, unpacked.
};

/// Nothing if it names no chunk of the map.
std::optional<ChunkRow> chunkRowFrom(const sqlite::Row& row, const TileRect& map)
{
    const Result<LayerId> layer = fromValue<LayerId>(row.bytes(0));
    const auto isWithin = [&](int column, int tiles) {
        return row.integer(column) >= 0 && row.integer(column) <= (tiles - 1) / chunkSizeOf(*layer);
    };
    if (!layer || !isWithin(1, map.width) || !isWithin(2, map.height)) {
        return std::nullopt;
    }
    return ChunkRow{*layer,
                    {static_cast<int>(row.integer(1)), static_cast<int>(row.integer(2))},
                    static_cast<std::uint64_t>(row.integer(3)),
                    std::string(row.bytes(4))};
}

template <LayerId Id>
Status writeChunk(const sqlite::Database& database, const World& world, const Layer<Id>& layer,
                  Tile place, const Warn& warn)
{
    ChunkRow row{Id, place};
    const std::vector<Tile> corners = row.corners();
    std::string cells;
    bool lost = false;
    for (std::size_t bit = 0; bit < corners.size(); ++bit) {
        const Tile corner = corners[bit];
        const bool edited = layer.isEdited(corner);
        const SavedBlock* saved = edited || world.blockSource() == nullptr
                                      ? nullptr
                                      : world.blockSource()->findSaved(Id, corner);
        if (!edited && saved == nullptr) {
            continue;
        }
        // A block that is only copied need not be generated to be compared.
        const std::string block = bytesOf(layer.view(corner));
        const bool copied = saved != nullptr && saved->digest == blockDigest(block);
        lost = lost || (!edited && !copied);
        if (copied || block != bytesOf(layer.untouchedView(corner))) {
            row.blocks |= std::uint64_t{1} << bit;
            cells += block;
            if constexpr (Id == LayerId::Land) {
                row.overview +=
                    static_cast<char>(landIndex(editedLandIn(world, corner).value_or(Land::Grass)));
            }
        }
    }
    if (lost) {
        warn(msg("%1 could not be read from the file that was opened, and is saved empty",
                 row.title()));
    }
    if (row.blocks == 0) {
        return {};
    }
    return database.run("INSERT INTO chunks VALUES (?, ?, ?, ?, ?, ?)",
                        {nameOf(Id), place.x, place.y, static_cast<std::int64_t>(row.blocks),
                         sqlite::Blob{row.overview}, sqlite::Blob{packedCells(cells)}});
}

} // namespace

std::unique_ptr<const ChunkStore> openChunkTable(const sqlite::Database& database,
                                                 const TileRect& map, const Warn& warn)
{
    auto table = std::make_unique<ChunkTable>(database);
    const auto take = [&](const sqlite::Row& row) {
        const std::optional<ChunkRow> chunk = chunkRowFrom(row, map);
        if (!chunk) {
            warn(msg("the chunk %1, %2 is in no layer or off the map, and is left out",
                     row.integer(1), row.integer(2)));
        } else if (table->holds(*chunk)) {
            warn(msg("%1 is in the file twice, and the second is left out", chunk->title()));
        } else if (!table->add(*chunk, map)) {
            warn(msg("%1 is damaged, and opens empty", chunk->title()));
        }
    };
    // A damaged page of the table itself hides the chunks after it, so go on from the other end.
    std::set<std::int64_t> taken;
    Status status;
    for (const std::string_view order : {"ASC", "DESC"}) {
        const auto takeOnce = [&](const sqlite::Row& row) {
            if (taken.insert(row.integer(5)).second) {
                take(row);
            }
        };
        status = database.run(
            fmt::format("SELECT layer, x, y, blocks, overview, rowid FROM chunks ORDER BY rowid {}",
                        order),
            {}, takeOnce);
        if (status) {
            break;
        }
    }
    if (!status) {
        warn(msg("the list of chunks is damaged, and some are left out: %1", status.error().cause));
    }
    table->sort();
    return table;
}

Status writeChunkTable(const sqlite::Database& database, const World& world, const Warn& warn)
{
    Status status = database.run(
        "CREATE TABLE chunks (layer TEXT NOT NULL, x INTEGER NOT NULL, y INTEGER NOT NULL, "
        "blocks INTEGER NOT NULL, overview BLOB NOT NULL, cells BLOB NOT NULL, "
        "PRIMARY KEY (layer, x, y))");
    World::forEachLayer(world, [&](std::string_view, const auto& layer) {
        std::set<Tile> places;
        for (const Tile corner : layer.touchedBlocks()) {
            places.insert({corner.x / layer.chunkSize, corner.y / layer.chunkSize});
        }
        for (const Tile place : places) {
            status = status ? writeChunk(database, world, layer, place, warn) : status;
        }
    });
    return status;
}

} // namespace roam
