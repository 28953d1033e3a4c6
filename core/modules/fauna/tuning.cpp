#include "core/modules/fauna/tuning.h"

#include "core/base/text.h"
#include "core/modules/fauna/commands.h"
#include "core/modules/fauna/fauna_system.h"
#include "core/modules/fauna/setting_limits.h"
#include "core/sim/player_commands.h"

namespace roam::fauna {
namespace {

/// Gathers a trial's figures, frame by frame.
class FrameTally {
public:
    void add(const FrameJudge& frames, std::int64_t awake, bool hasSleeperOnScreen)
    {
        ++m_frames;
        ++m_framesByMs[frames.frameMs()];
        m_popIns = frames.counts().popIns;
        m_awakeSum += awake;
        m_awakeMax = std::max(m_awakeMax, awake);
        m_framesWithSleeper += hasSleeperOnScreen ? 1 : 0;
    }

    void fillIn(PagingTrial& trial, const FrameJudge& judge) const
    {
        for (const FrameJudge::Pop& pop : judge.recentPops()) {
            if (pop.isIn) {
                trial.poppingKinds.emplace(pop.kind->name);
            }
        }
        const auto frames = static_cast<double>(std::max<Tick>(m_frames, 1));
        trial.popIns = m_popIns;
        trial.awakeMean = static_cast<double>(m_awakeSum) / frames;
        trial.awakeMax = m_awakeMax;
        trial.asleepOnScreenS = static_cast<double>(m_framesWithSleeper) / ticksPerSecond;
        Tick cheaper = 0;
        for (const auto& [ms, count] : m_framesByMs) {
            trial.frameMsP99 = 100 * cheaper < 99 * m_frames ? ms : trial.frameMsP99;
            trial.frameMsMean += ms * static_cast<double>(count) / frames;
            trial.frameMsMax = ms;
            cheaper += count;
        }
    }

private:
    Tick m_frames = 0;
    std::map<double, Tick> m_framesByMs;
    std::int64_t m_popIns = 0;
    std::int64_t m_awakeSum = 0;
    std::int64_t m_awakeMax = 0;
    Tick m_framesWithSleeper = 0;
};

Scene withPaging(Scene scene, const PagingTrial& trial)
{
    SetPaging{trial.leafM, trial.radius, trial.hysteresisM}.apply(scene);
    return scene;
}

/// How far the screen ever reaches from the player along either axis, in tiles.
double reachOfScreen(const Scene& scene, Tick end)
{
    const auto reachAt = [&](Tick tick, SubtilePosition player) {
        const Box screen = screenAt(scene, tick, player);
        const Point before = player.point() - screen.min;
        const Point after = screen.max - player.point();
        return std::max({before.x, before.y, after.x, after.y});
    };
    if (!scene.isDrivenByReplay()) {
        return reachAt(0, {});
    }
    double reach = 0;
    for (Tick tick = 0; tick <= end; tick = scene.nextPlayerMove(tick)) {
        if (const std::optional<SubtilePosition> player = scene.playerAt(tick)) {
            reach = std::max(reach, reachAt(tick, *player));
        }
    }
    return reach;
}

/// The smallest radius at which the ring is sure to reach a tile past the screen.
double coveringRadius(double leafTiles, double hysteresisTiles, double reachTiles)
{
    return std::ceil((reachTiles + 1 + hysteresisTiles) / leafTiles);
}

/// Leaves from an eighth of the screen's reach to twice it, each with no hysteresis and with a
/// quarter of a leaf, and each with the radii up to the one that covers the screen.
std::vector<PagingTrial> candidatesFor(double reachTiles, double tileM)
{
    constexpr int radiiBelowCovering = 8;
    std::vector<double> leaves{1, 2, 3};
    for (int scale = 1; scale <= World::maxTilesAcross; scale *= 2) {
        leaves.insert(leaves.end(), {4.0 * scale, 5.0 * scale, 6.0 * scale});
    }
    const double widest =
        std::clamp(2 * reachTiles, 2 * limits::leafM.min / tileM, limits::leafM.max / tileM);
    std::vector<PagingTrial> candidates;
    for (const double leaf : leaves) {
        if (leaf < widest / 16 || leaf > std::max(widest, 1.0) ||
            !limits::leafM.check(leaf * tileM)) {
            continue;
        }
        for (const double hysteresis : {0.0, leaf / 4}) {
            const auto most = static_cast<int>(
                std::min(coveringRadius(leaf, hysteresis, reachTiles), limits::radius.max));
            for (int radius = std::max(0, most - radiiBelowCovering); radius <= most; ++radius) {
                candidates.push_back({leaf * tileM, radius, hysteresis * tileM});
            }
        }
    }
    return candidates;
}

/// Our animals stand still while they sleep, so each setting needs a run of its own.
void tryOnOwnAnimals(const Scene& start, std::span<const Input> inputs, Tick end,
                     const Search& search, PagingTrial& trial)
{
    Scene scene = withPaging(start, trial);
    Recorder discarding(Recorder::Mode::Discard);
    FaunaSystem system(scene, discarding);
    FrameTally tally;
    for (auto input = inputs.begin(); scene.tick < end && !search.isStopped();) {
        for (; input != inputs.end() && input->tick <= scene.tick; ++input) {
            const Command& edit = input->command;
            if (edit.name() != SetPaging::name && edit.applyTo(scene) &&
                !system.absorb(edit, scene, discarding)) {
                system.onSceneEdited(scene, discarding);
            }
        }
        ++scene.tick;
        if (scene.player) {
            system.advance(scene, scene.tick, discarding);
            tally.add(system.frames(), system.awakeCount(),
                      system.hasSleeperIn(screenAt(scene, scene.tick, *system.player())));
        }
    }
    tally.fillIn(trial, system.frames());
}

/// One setting on its way through a recorded play.
class WhatIf {
public:
    WhatIf(const Scene& scene, const PagingTrial& trial)
        : m_pager(pageGridOf(withPaging(scene, trial)), trial.radius,
                  hysteresisOf(withPaging(scene, trial)))
    {
    }

    void fillIn(PagingTrial& trial) const { m_tally.fillIn(trial, m_frames); }

    /// `actors` is null if they are as they were.
    void advance(const Scene& scene, PagedFrame frame, const std::vector<Actor>* actors)
    {
        const bool isFirstFrame = !m_pager.playerCell();
        if (actors != nullptr) {
            const int pagesLoaded = m_pager.update(frame.player).ring.entered();
            std::vector<WakeChange> changes = m_animals.update(*actors, scene, m_pager);
            m_hasSleeper = m_animals.hasSleeperIn(screenAt(scene, frame.tick, frame.player));
            if (!isFirstFrame) {
                frame.pagesLoaded = pagesLoaded;
                frame.changes = std::move(changes);
            }
        }
        if (frame.tick > 0) {
            frame.awake = m_animals.awakeCount();
            Recorder discarding(Recorder::Mode::Discard);
            m_frames.judge(scene, frame, discarding);
            m_tally.add(m_frames, frame.awake, m_hasSleeper);
        }
    }

private:
    Pager m_pager;
    RecordedAnimals m_animals;
    FrameJudge m_frames;
    FrameTally m_tally;
    bool m_hasSleeper = false;
};

/// Recorded animals move alike under every setting, so these all go through the play together.
void tryOnRecordedAnimals(const Scene& scene, Tick end, double reachTiles, const Search& search,
                          std::span<PagingTrial* const> trials)
{
    std::vector<WhatIf> runs;
    double nearTiles = reachTiles + 1;
    for (const PagingTrial* trial : trials) {
        runs.emplace_back(scene, *trial);
        const double leafM = std::max(trial->leafM, scene.frame.tileM);
        nearTiles = std::max(
            nearTiles, (leafM * (trial->radius + 1) + trial->hysteresisM) / scene.frame.tileM + 1);
    }
    std::optional<SubtilePosition> player;
    for (Tick tick = 0; tick <= end && !search.isStopped(); ++tick) {
        std::optional<std::vector<Actor>> actors;
        if (scene.nextPlayerMove(tick - 1) == tick) {
            player = scene.playerAt(tick) ? scene.playerAt(tick) : player;
            actors = actorsOnMap(*scene.replay, tick);
        }
        if (!player) {
            continue;
        }
        if (actors) {
            // The others are asleep and off screen under every setting.
            const Box near = Box{player->point(), player->point()}.grown(nearTiles);
            std::erase_if(*actors, [&](const Actor& actor) {
                return !near.contains(scene.positionOnMap(actor.at).point());
            });
        }
        for (WhatIf& run : runs) {
            run.advance(scene, {tick, *player}, actors ? &*actors : nullptr);
        }
    }
    for (std::size_t i = 0; i < runs.size(); ++i) {
        runs[i].fillIn(*trials[i]);
    }
}

void rank(std::vector<PagingTrial>& trials)
{
    const auto hides = [](const PagingTrial& trial) { return trial.asleepOnScreenS > 0; };
    std::ranges::stable_sort(trials, {}, [&](const PagingTrial& trial) {
        return std::tuple(hides(trial), trial.popIns, trial.frameMsP99, trial.frameMsMean,
                          trial.radius, trial.leafM, trial.hysteresisM);
    });
    if (!hides(trials.front())) {
        std::erase_if(trials,
                      [&](const PagingTrial& trial) { return hides(trial) && trial.popIns == 0; });
    }
}

} // namespace

const PagingTrial* Tuning::bestWithin(double budgetMs) const
{
    const PagingTrial& best = trials.front();
    const auto found = std::ranges::find_if(trials, [&](const PagingTrial& trial) {
        return trial.frameMsMax <= budgetMs && trial.popIns == best.popIns &&
               trial.asleepOnScreenS <= best.asleepOnScreenS;
    });
    return found != trials.end() ? &*found : nullptr;
}

Message whyNotClean(const Tuning& tuning, const Scene& scene)
{
    const PagingTrial& best = tuning.trials.front();
    if (best.isClean()) {
        return {};
    }
    const Message why = msg("No setting avoids every pop-in: paging cannot help an animal that "
                            "begins on screen, or a jump of the camera.");
    return scene.isDrivenByReplay() && !best.poppingKinds.empty()
               ? msg("%1 These kinds still pop in: %2. Leave out any that are no animals.", why,
                     join(std::vector(best.poppingKinds.begin(), best.poppingKinds.end())))
               : why;
}

Message gamesOwnPopIns(const Tuning& tuning, const Scene& scene)
{
    return scene.isDrivenByReplay() && scene.replay->play->cameraAt(never)
               ? plural("Your game had %n pop-in(s).", scene.replay->play->popInsBy(tuning.end))
               : Message();
}

Message inGameUnits(const PagingTrial& trial, const Scene& scene)
{
    if (!scene.isDrivenByReplay()) {
        return {};
    }
    const double unitsPerM = scene.replay->play->tileInUnits() / scene.frame.tileM;
    const double leafM = std::max(trial.leafM, scene.frame.tileM);
    return msg("In your game's units, a page is %1 across, and all within %2 is awake",
               decimal(leafM * unitsPerM, 1),
               decimal(std::max(0.0, leafM * trial.radius - trial.hysteresisM) * unitsPerM, 1));
}

Status checkTunable(const Scene& scene, std::span<const Input> inputs)
{
    if (scene.isDrivenByReplay()) {
        for (Tick tick = 0; tick != never; tick = scene.nextPlayerMove(tick)) {
            if (scene.playerAt(tick)) {
                return {};
            }
        }
        return fail(msg("The trace has no entity of kind \"player\" for the ring to follow"));
    }
    const auto placesPlayer = [](const Input& input) {
        return input.command.name() == TeleportPlayer::name;
    };
    return scene.player || std::ranges::any_of(inputs, placesPlayer)
               ? Status()
               : fail(msg("This map has no player for the ring to follow"));
}

Tick playLength(const Scene& scene, std::span<const Input> inputs)
{
    return scene.isDrivenByReplay()
               ? scene.replay->play->lastTick()
               : (inputs.empty() ? 0 : inputs.back().tick) + 60 * ticksPerSecond;
}

std::optional<Tuning> tunePaging(const Scene& scene, std::span<const Input> inputs, Tick end,
                                 const Search& search)
{
    const auto& design = scene.design<Design>();
    const double tileM = scene.frame.tileM;
    const double reachTiles = reachOfScreen(scene, end);
    std::vector<PagingTrial> trials = candidatesFor(reachTiles, tileM);
    std::erase_if(trials, [&](const PagingTrial& trial) {
        return std::tie(trial.leafM, trial.radius, trial.hysteresisM) ==
               std::tie(design.leafM, design.radius, design.hysteresisM);
    });
    trials.push_back({design.leafM, design.radius, design.hysteresisM});
    for (PagingTrial& trial : trials) {
        trial.coversView = trial.radius >= coveringRadius(std::max(1.0, trial.leafM / tileM),
                                                          trial.hysteresisM / tileM, reachTiles);
    }
    if (scene.isDrivenByReplay()) {
        std::vector<std::vector<PagingTrial*>> groups(std::min<std::size_t>(search.threads, 8));
        for (std::size_t i = 0; i < trials.size(); ++i) {
            groups[i % groups.size()].push_back(&trials[i]);
        }
        search.forEach(static_cast<int>(groups.size()), [&](int group, int /*thread*/) {
            tryOnRecordedAnimals(scene, end, reachTiles, search, groups[group]);
        });
    } else {
        search.forEach(static_cast<int>(trials.size()), [&](int index, int /*thread*/) {
            tryOnOwnAnimals(scene, inputs, end, search, trials[index]);
        });
    }
    if (search.isStopped()) {
        return std::nullopt;
    }
    const PagingTrial now = trials.back();
    rank(trials);
    return Tuning{std::move(trials), now, end};
}

} // namespace roam::fauna
