#include "core/modules/city/zeus/designer/block_search.h"

#include "core/modules/city/zeus/designer/annealer.h"

namespace roam::zeus {
namespace {

/// The trials of a round are independent, so their number, not that of threads, shapes the search.
constexpr int trialsARound = 8;
constexpr std::size_t blocksOffered = 3;
constexpr int drawsOfStreets = 200;
constexpr int movesATrial = 150'000;
constexpr int freshHeat = 220;
constexpr int leastReheat = 70;
constexpr int mostReheat = 150;
/// The percentage of the trials that found new families.
constexpr int foundingPercent = 12;

struct Family {
    int id = 0;
    Streets streets;
    std::vector<Item> items;
    int score = 0;
    /// What the annealer promised of the best block that was judged, in a score's units.
    int promised = std::numeric_limits<int>::min();
    std::vector<DesignedBlock> blocks; ///< Each better than the one before.
};

struct Trial {
    const Family* parent = nullptr;
    std::optional<Family> child;
};

class BlockSearch {
public:
    BlockSearch(const Site& site, Search search)
        : m_site(site), m_pieces(site), m_search(std::move(search))
    {
    }

    void runRound(int firstTrial)
    {
        const int total = m_site.brief().trials;
        const int founding = std::max(trialsARound, total * foundingPercent / 100);
        std::vector<Trial> trials(std::min(trialsARound, total - firstTrial));
        if (firstTrial >= founding && !m_families.empty()) {
            const std::size_t living = livingAt(1.0 * (firstTrial - founding) / (total - founding));
            for (Trial& trial : trials) {
                trial.parent = &m_families[m_turn++ % living];
            }
        }
        m_search.part(1.0 * firstTrial / total, 1.0 * (firstTrial + trialsARound) / total)
            .forEach(static_cast<int>(trials.size()), [&](int index, int /*thread*/) {
                trials[index].child = run(trials[index].parent, firstTrial + index);
            });
        for (Trial& trial : trials) {
            if (trial.child) {
                adopt(std::move(*trial.child));
            }
        }
        std::ranges::stable_sort(m_families, std::greater(), &Family::score);
    }

    /// The best first.
    std::vector<DesignedBlock> blocks(bool onlyBestOfEach) const
    {
        std::vector<DesignedBlock> all;
        for (const Family& family : m_families) {
            std::ranges::copy(family.blocks | std::views::reverse |
                                  std::views::take(onlyBestOfEach ? 1 : std::ssize(family.blocks)),
                              std::back_inserter(all));
        }
        std::ranges::stable_sort(all, [&](const DesignedBlock& one, const DesignedBlock& other) {
            return isBetter(one.totals, other.totals, m_site.brief().aim);
        });
        return all;
    }

private:
    /// Their number falls quickly at first, since a family that lags then seldom catches up.
    std::size_t livingAt(double done) const
    {
        constexpr int most = 16;
        constexpr int least = blocksOffered;
        const double left = (1 - done) * (1 - done);
        return std::min(m_families.size(),
                        static_cast<std::size_t>(least + (most - least) * left * left));
    }

    std::optional<Streets> streetsFor(const Family* parent, RandomStream& random) const
    {
        constexpr int keepingPercent = 30;
        if (parent != nullptr && random.below(100) < keepingPercent) {
            return parent->streets;
        }
        std::optional<Streets> streets;
        for (int draw = 0; draw < drawsOfStreets && !streets; ++draw) {
            streets = parent != nullptr ? changeStreets(m_site, parent->streets, random)
                                        : drawStreets(m_site, random);
        }
        return streets;
    }

    std::optional<Family> run(const Family* parent, int trial) const
    {
        RandomStream random{noise(m_site.brief().seed, trial)};
        std::optional<Streets> streets = streetsFor(parent, random);
        if (!streets) {
            return std::nullopt;
        }
        const Annealer::Schedule schedule{
            movesATrial, parent != nullptr ? random.between(leastReheat, mostReheat) : freshHeat};
        std::optional<Annealer::Outcome> outcome =
            Annealer(m_site, m_pieces, *streets, random)
                .run(parent != nullptr ? parent->items : std::vector<Item>(), schedule);
        if (!outcome) {
            return std::nullopt;
        }
        Family child{parent != nullptr ? parent->id : trial, std::move(*streets),
                     std::move(outcome->items), outcome->score};
        const int promised = outcome->soundScore.houses * houseWorth - outcome->soundScore.prices;
        if (!outcome->sound.empty() && (parent == nullptr || promised > parent->promised)) {
            const std::optional<DesignedBlock> block =
                judgeDraft(m_site, m_pieces, child.streets, outcome->sound, m_search.stop);
            // What the estimates got wrong counts against the draft.
            const int loss =
                std::max(0, outcome->soundScore.houses - (block ? block->houses : 0)) * houseWorth;
            child.score -= loss;
            child.promised = promised - loss;
            if (block) {
                child.blocks.push_back(*block);
                child.blocks.back().family = child.id;
            }
        }
        return child;
    }

    void adopt(Family child)
    {
        const auto family = std::ranges::find(m_families, child.id, &Family::id);
        if (family == m_families.end()) {
            m_families.push_back(std::move(child));
            return;
        }
        family->promised = std::max(family->promised, child.promised);
        for (DesignedBlock& block : child.blocks) {
            if (family->blocks.empty() ||
                isBetter(block.totals, family->blocks.back().totals, m_site.brief().aim)) {
                family->blocks.push_back(std::move(block));
            }
        }
        if (child.score >= family->score) {
            family->streets = std::move(child.streets);
            family->items = std::move(child.items);
            family->score = child.score;
        }
    }

    const Site& m_site;
    PieceSet m_pieces;
    Search m_search;
    std::vector<Family> m_families; ///< The best first.
    std::size_t m_turn = 0;
};

} // namespace

std::optional<std::vector<DesignedBlock>> searchBlocks(const Site& site, const Search& search,
                                                       const OnBlocks& onBlocks)
{
    BlockSearch drafts(site, search.part(0, 0.98));
    for (int trial = 0; trial < site.brief().trials && !search.isStopped(); trial += trialsARound) {
        drafts.runRound(trial);
        if (onBlocks) {
            std::vector<DesignedBlock> best = drafts.blocks(true);
            best.resize(std::min(best.size(), blocksOffered));
            onBlocks(best);
        }
    }
    std::vector<DesignedBlock> confirmed;
    for (DesignedBlock& block : drafts.blocks(false)) {
        if (confirmed.size() < blocksOffered &&
            std::ranges::count(confirmed, block.family, &DesignedBlock::family) == 0 &&
            confirm(site, block, search.stop)) {
            confirmed.push_back(std::move(block));
        }
    }
    return search.isStopped() ? std::nullopt : std::optional(std::move(confirmed));
}

} // namespace roam::zeus
