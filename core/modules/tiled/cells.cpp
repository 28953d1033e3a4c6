#include "core/modules/tiled/cells.h"

namespace roam::tiled {
namespace {

using Indices = std::array<std::uint16_t, tilesPerBlock>;

/// Numbers the gids in the order in which they first appear.
Indices indexCells(const CellBlock::Plain& cells, std::vector<Gid>& palette)
{
    constexpr int tableBits = 13;
    constexpr Gid goldenRatio = 0x9E37'79B1;
    // In this hash table, 0 is an empty slot and any other entry is a palette index plus one.
    std::array<std::uint16_t, 1 << tableBits> table{};
    Indices indices;
    for (std::size_t cell = 0; cell < tilesPerBlock; ++cell) {
        const Gid gid = (cells[cell] & idBits) != 0 ? cells[cell] : 0;
        std::size_t slot = gid * goldenRatio >> (32 - tableBits);
        while (table[slot] != 0 && palette[table[slot] - 1] != gid) {
            slot = (slot + 1) % table.size();
        }
        if (table[slot] == 0) {
            palette.push_back(gid);
            table[slot] = static_cast<std::uint16_t>(palette.size());
        }
        indices[cell] = table[slot] - 1;
    }
    return indices;
}

} // namespace

CellBlock::CellBlock(const Plain& cells)
{
    const Indices indices = indexCells(cells, m_palette);
    const std::size_t kinds = m_palette.size();
    m_bits = kinds == 1 ? 0 : (kinds <= 16 ? 4 : (kinds <= 256 ? 8 : 16));
    m_indices.resize(tilesPerBlock * m_bits / 8);
    if (m_bits == 4) {
        for (std::size_t byte = 0; byte < tilesPerBlock / 2; ++byte) {
            m_indices[byte] = indices[2 * byte] | indices[2 * byte + 1] << 4;
        }
    } else if (m_bits == 8) {
        std::ranges::copy(indices, m_indices.begin());
    } else if (m_bits == 16) {
        std::memcpy(m_indices.data(), indices.data(), sizeof indices);
    }

    if (std::ranges::find(m_palette, 0) == m_palette.end()) {
        m_filledCount = tilesPerBlock;
        m_filled = blockTiles({});
        return;
    }
    Tile min{blockSize, blockSize};
    Tile max{-1, -1};
    for (const Tile cell : blockTiles({})) {
        if (m_palette[indices[cellIndex(cell)]] != 0) {
            ++m_filledCount;
            min = {std::min(min.x, cell.x), std::min(min.y, cell.y)};
            max = {std::max(max.x, cell.x), cell.y};
        }
    }
    m_filled = m_filledCount > 0 ? TileRect::spanning(min, max) : TileRect();
}

bool CellBlock::operator==(const CellBlock& other) const
{
    for (std::size_t cell = 0; cell < std::tuple_size_v<Plain>; ++cell) {
        if (at(cell) != other.at(cell)) {
            return false;
        }
    }
    return true;
}

CellBlock::Plain CellBlock::unpacked() const
{
    Plain plain;
    for (std::size_t cell = 0; cell < tilesPerBlock; ++cell) {
        plain[cell] = at(cell);
    }
    return plain;
}

Cells::Cells(Blocks blocks) : m_blocks(std::move(blocks))
{
    for (const auto& [corner, block] : m_blocks) {
        m_filledCount += block.filledCount();
        m_bounds = m_bounds.united(moved(block.filled(), corner));
    }
}

const CellBlock* Cells::blockAt(Tile cell) const
{
    const auto found = m_blocks.find(blockCorner(cell));
    return found != m_blocks.end() ? &found->second : nullptr;
}

Gid Cells::at(Tile cell) const
{
    const CellBlock* block = blockAt(cell);
    return block != nullptr ? block->at(cellIndex(cell)) : 0;
}

std::vector<Gid> Cells::read(const TileRect& area) const
{
    std::vector<Gid> cells(area.area());
    const TileRect wanted = area.intersected(m_bounds);
    if (wanted.isEmpty()) {
        return cells;
    }
    const Tile first = blockCorner(wanted.corner());
    for (int top = first.y; top < wanted.endY(); top += blockSize) {
        for (int left = first.x; left < wanted.endX(); left += blockSize) {
            const CellBlock* block = blockAt({left, top});
            const TileRect part = blockTiles({left, top}).intersected(wanted);
            for (int y = part.y; block != nullptr && y < part.endY(); ++y) {
                const std::size_t from = cellIndex({part.x, y});
                Gid* row = &cells[std::int64_t{y - area.y} * area.width + (part.x - area.x)];
                for (int x = 0; x < part.width; ++x) {
                    row[x] = block->at(from + x);
                }
            }
        }
    }
    return cells;
}

const SharedCells& noCells()
{
    static const SharedCells none = std::make_shared<const Cells>();
    return none;
}

std::vector<Tile> differingBlocks(const Cells& a, const Cells& b)
{
    std::vector<Tile> corners;
    if (&a == &b) {
        return corners;
    }
    for (const auto& [corner, block] : a.blocks()) {
        if (const CellBlock* other = b.blockAt(corner); other == nullptr || *other != block) {
            corners.push_back(corner);
        }
    }
    for (const auto& [corner, block] : b.blocks()) {
        if (a.blockAt(corner) == nullptr) {
            corners.push_back(corner);
        }
    }
    return corners;
}

Status CellBudget::checkReach(Tile cell)
{
    if (std::min(cell.x, cell.y) < -farthest || std::max(cell.x, cell.y) > farthest) {
        return fail(msg("cell %1 is over the limit of %2 from the origin", cell.text(), farthest));
    }
    return {};
}

Status CellBudget::spendOn(const TileRect& area)
{
    if (std::min(area.width, area.height) < 0 || std::max(area.width, area.height) > maxAcross) {
        return fail(msg("%1 x %2 cells are outside the limit of 0 to %3 across", area.width,
                        area.height, maxAcross));
    }
    if (Status status = checkReach(area.corner()).and_then([&] {
            return checkReach({area.endX() - 1, area.endY() - 1});
        });
        !status) {
        return status;
    }
    m_cells += area.area();
    if (m_cells > maxCells) {
        return fail(msg("the layers are over the limit of %1 cells in all", maxCells));
    }
    return {};
}

Status CellBudget::spendOnBlock()
{
    if (++m_blocks > maxBlocks) {
        return fail(msg("the cells are scattered over more than the limit of %1 blocks of "
                        "%2 x %3",
                        maxBlocks, blockSize, blockSize));
    }
    return {};
}

Status CellsBuilder::putRow(Tile start, std::span<const Gid> cells)
{
    // A document could not be opened again if it had a cell out of reach.
    for (const int x : {0, std::max(0, static_cast<int>(cells.size()) - 1)}) {
        if (Status status = CellBudget::checkReach(start + Tile{x, 0}); !status) {
            return status;
        }
    }
    while (!cells.empty()) {
        const Tile corner = blockCorner(start);
        const std::span part =
            cells.first(std::min<std::size_t>(cells.size(), corner.x + blockSize - start.x));
        if (std::ranges::any_of(part, std::identity())) {
            const Result<CellBlock::Plain*> block = open(corner);
            if (!block) {
                return fail(block.error());
            }
            std::ranges::copy(part, (*block)->begin() + cellIndex(start));
        }
        start.x = corner.x + blockSize;
        cells = cells.subspan(part.size());
    }
    return {};
}

SharedCells CellsBuilder::finish()
{
    packOpenBlocks();
    return std::make_shared<const Cells>(std::exchange(m_packed, {}));
}

Result<CellBlock::Plain*> CellsBuilder::open(Tile corner)
{
    if (const auto found = m_open.find(corner); found != m_open.end()) {
        return &found->second;
    }
    // The limit is twice the number of blocks that one row of the widest layer touches.
    if (m_open.size() >= 2 * CellBudget::maxAcross / blockSize) {
        packOpenBlocks();
    }
    return m_budget.spendOnBlock().map([&] {
        CellBlock::Plain& plain = m_open[corner];
        if (const auto packed = m_packed.extract(corner)) {
            plain = packed.mapped().unpacked();
        }
        return &plain;
    });
}

void CellsBuilder::packOpenBlocks()
{
    for (const auto& [corner, plain] : m_open) {
        if (CellBlock block(plain); block.filledCount() > 0) {
            m_packed.emplace(corner, std::move(block));
        }
    }
    m_open.clear();
}

} // namespace roam::tiled
