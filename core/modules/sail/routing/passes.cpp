#include "core/modules/sail/routing/passes.h"

#include "core/modules/sail/routing/corridor.h"

namespace roam::sail {
namespace {

Tube tubeRound(const IsochroneSearch& coarse, const SearchGrid& fine,
               const Effort::Refinement& refinement, const std::stop_token& stop)
{
    const std::vector<Node>& nodes = coarse.nodes();
    Tube tube;
    const auto add = [&](const Node& node, double radiusLegs) {
        const Node& parent = nodes[std::max(node.parent, 0)];
        tube.add(fine, parent.boat(), node.boat(),
                 radiusLegs * coarse.grid().legNm(std::max(node.level, parent.level)));
    };
    for (int node = coarse.best(); node >= 0; node = nodes[node].parent) {
        add(nodes[node], refinement.radiusLegs);
    }
    if (refinement.corridorShare > 0 && coarse.isFinished()) {
        const std::vector<double> spareS = spareTimes(coarse, refinement.corridorShare, stop);
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            if (spareS[i] >= 0) {
                add(nodes[i], 1 / coarse.grid().fineness().cellsPerLeg);
            }
        }
    }
    return tube;
}

} // namespace

Effort effortFor(Quality quality)
{
    const auto estimate = [](double cellsAlong, double cellsPerLeg) {
        return Fineness{cellsAlong, cellsPerLeg, 2, 1.5 * cellsPerLeg, false, false};
    };
    const auto exact = [&](double cellsAlong, double cellsPerLeg) {
        Fineness fineness = estimate(cellsAlong, cellsPerLeg);
        fineness.isExact = true;
        return fineness;
    };
    switch (quality) {
    case Quality::Fast:
        return {{.cellsAlong = 24, .cellsPerStep = 2, .keepsSlowBoats = false},
                {{estimate(80, 4), 1, 0.01}, {exact(200, 5), 0.6}},
                4e-4};
    case Quality::Normal: break;
    case Quality::Best:
        return {{.cellsAlong = 128, .cellsPerLeg = 4},
                {{estimate(400, 8), 1, 0.01},
                 {exact(1000, 12), 1, 0.002},
                 {exact(2000, 16)},
                 {exact(4000, 24), 0.8},
                 {exact(8000, 40), 0.6}},
                4e-6};
    }
    return {{.cellsAlong = 64, .cellsPerStep = 2},
            {{estimate(160, 4), 1, 0.01}, {exact(450, 8), 0.6}},
            2e-4};
}

double orderWorthS(const Passage& passage, double passageS)
{
    // On a long passage, each of many shifts is worth only a tiny share of it.
    return std::min(effortFor(passage.settings().quality).orderWorth * passageS,
                    passage.shiftPeriodS() / 400);
}

IsochroneSearch survey(const Passage& passage, const Fineness& fineness, const Search& search,
                       const OnSurvey& onSurvey)
{
    SearchGrid grid(passage, fineness, {});
    const double handicapS = orderWorthS(passage, grid.expectedS());
    IsochroneSearch result(passage, std::move(grid), std::nullopt, handicapS);
    result.run(search, [&] {
        if (onSurvey) {
            onSurvey(result, false);
        }
    });
    if (onSurvey && !search.isStopped()) {
        onSurvey(result, true);
    }
    return result;
}

SailedPath refine(const IsochroneSearch& survey, const Search& search)
{
    const Passage& passage = survey.passage();
    const std::vector<Effort::Refinement> refinements =
        effortFor(passage.settings().quality).refinements;
    const auto rankOf = [](const SailedPath& path) {
        return std::pair(!finishes(path), finishes(path) ? path.back().end.seconds : 0);
    };
    SailedPath best =
        survey.grid().fineness().isExact ? survey.pathTo(survey.best()) : SailedPath();
    std::unique_ptr<IsochroneSearch> latest;
    for (std::size_t pass = 0; pass < refinements.size() && !search.isStopped(); ++pass) {
        const IsochroneSearch& coarse = latest ? *latest : survey;
        SearchGrid grid(passage, refinements[pass].fineness, coarse.pathTo(coarse.best()));
        Tube tube = tubeRound(coarse, grid, refinements[pass], search.stop);
        const double handicapS = orderWorthS(passage, grid.expectedS());
        auto fine =
            std::make_unique<IsochroneSearch>(passage, std::move(grid), std::move(tube), handicapS);
        fine->run(search.step(pass, refinements.size()));
        if (SailedPath path = fine->pathTo(fine->best());
            refinements[pass].fineness.isExact && rankOf(path) <= rankOf(best)) {
            best = std::move(path);
        }
        if (fine->isFinished() || !coarse.isFinished()) {
            latest = std::move(fine);
        }
    }
    return best;
}

} // namespace roam::sail
