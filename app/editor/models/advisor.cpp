#include "app/editor/models/advisor.h"

#include "app/common/translation.h"
#include "app/editor/document/document.h"
#include "app/editor/time/edit_dispatcher.h"
#include "app/editor/time/selection.h"
#include "app/editor/time/time_cursor.h"
#include "app/editor/view/camera.h"
#include "app/editor/view/overlay_model.h"
#include "core/base/parallel.h"
#include "core/engine/map_edits.h"
#include "core/engine/modules.h"

namespace roam::editor {
namespace {

Overlay overlayOf(DrawList preview)
{
    return {.id = "advice",
            .shown = Overlay::Shown::ByDefault,
            .draw = [preview = std::move(preview)](const ViewContext& /*context*/,
                                                   const Viewport& /*viewport*/,
                                                   DrawList& list) { list.append(preview); }};
}

} // namespace

Advisor::Advisor(const Document& document, const TimeCursor& cursor, const Selection& selection,
                 EditDispatcher& editDispatcher, Camera& camera, OverlayModel& overlays)
    : m_document(document),
      m_cursor(cursor),
      m_selection(selection),
      m_editDispatcher(editDispatcher),
      m_camera(camera),
      m_overlays(overlays)
{
    connect(&document, &Document::replaced, this, &Advisor::clear);
    connect(&document, &Document::edited, this, &Advisor::onSceneChanged);
    connect(&cursor, &TimeCursor::snapshotChanged, this, &Advisor::onSceneChanged);
    connect(&m_editDispatcher, &EditDispatcher::modeChanged, this, &Advisor::onSceneChanged);
}

const Scene& Advisor::scene() const
{
    return m_editDispatcher.scene(m_editDispatcher.modeFor());
}

EditMode Advisor::modeFor(const Solver& solver) const
{
    return solver.replaysRun ? EditMode::Design : m_editDispatcher.modeFor();
}

const Scene& Advisor::searchedScene() const
{
    return m_editDispatcher.scene(modeFor(m_solver));
}

std::optional<int> Advisor::previewed() const
{
    const std::vector<Solution>& solutions = m_result.solutions;
    auto found = std::ranges::find(solutions, m_previewedKey, &Solution::key);
    if (found == solutions.end() && m_solver.offers != Solver::Offers::Ranking) {
        found = solutions.begin();
    }
    return found != solutions.end() ? std::optional<int>(found - solutions.begin()) : std::nullopt;
}

bool Advisor::isApplied(int solution) const
{
    return hasApplied() && m_result.solutions[solution].key == m_applied->key;
}

Revision Advisor::revisionAsShown() const
{
    const Revision& revision = m_document.revision();
    const std::optional<int> shown = previewed();
    if (!shown || isApplied(*shown)) {
        return revision;
    }
    return modeFor(m_solver) == EditMode::Live
               ? revision.withLiveEdit(searchedScene().tick, editFor(*shown))
               : revision.withDesignEdit(editFor(*shown)).value_or(revision);
}

/// In place of another solution, it leaves out what that has done already, such as adding a boat.
Command Advisor::editFor(int solution) const
{
    Solution wanted = m_result.solutions[solution];
    if (Scene scene = searchedScene(); hasApplied() && wanted.commands.size() > 1) {
        std::erase_if(wanted.commands, [&](const Command& part) { return !part.applyTo(scene); });
    }
    return commandFor(wanted);
}

bool Advisor::hasLaterLiveEdits() const
{
    const InputLog& inputs = m_document.revision().inputs();
    return !m_solver.replaysRun &&
           inputs.size() > (m_editDispatcher.isLive() ? inputs.countUpTo(scene().tick) : 0);
}

Status Advisor::ask(const std::string& solverId, Question question)
{
    for (const Module* module : modulesOf(scene())) {
        for (Solver& solver : module->solvers(scene())) {
            if (solver.id == solverId) {
                const Simulation& simulation = m_cursor.snapshot().run.simulation;
                const System* running = simulation.system(module->name());
                question.selection = m_selection.entity();
                question.running = running != nullptr ? running->snapshot() : nullptr;
                question.tick = simulation.tick();
                if (solver.replaysRun) {
                    question.inputs = m_document.revision().inputs().toVector();
                }
                const Scene& asked = m_editDispatcher.scene(modeFor(solver));
                return (solver.check ? solver.check(asked, question) : Status()).map([&] {
                    m_module = module;
                    m_solver = std::move(solver);
                    m_question = question;
                    start();
                });
            }
        }
    }
    return fail(msg("This map has no such search"));
}

void Advisor::cancel()
{
    if (m_state == State::Searching) {
        m_worker.stop();
        m_state = State::Cancelled;
        Q_EMIT changed();
    }
}

void Advisor::clear()
{
    m_worker.stop();
    m_state = State::Idle;
    m_askedOf = {};
    m_applied.reset();
    m_result = {};
    show();
}

void Advisor::preview(int solution)
{
    constexpr double minPixelsPerTile = 3; // From farther off, a place cannot be made out.
    m_previewedKey = m_result.solutions[solution].key;
    if (const std::optional<Point> place = m_result.solutions[solution].where) {
        if (!scene().isChart() && m_camera.projection().pixelsPerUnit < minPixelsPerTile) {
            m_camera.resetZoom();
            m_camera.centreOn(*place);
        } else {
            m_camera.reveal(*place);
        }
    }
    show();
}

void Advisor::apply(int solution)
{
    // The edit replaces m_result, so the notice is taken first.
    const QString notice = translated(m_result.solutions[solution].appliedNotice);
    const TileRect builtOn = m_result.solutions[solution].builtOn;
    const Command command = editFor(solution);
    if (m_result.plot) {
        m_previewedKey = m_result.solutions[solution].key;
        m_applied = {m_previewedKey, searchedScene()};
        command.applyTo(m_applied->scene);
    }
    if (m_editDispatcher.apply(command, modeFor(m_solver))) {
        Q_EMIT applied(notice, builtOn);
    }
}

void Advisor::start()
{
    m_askedOf = searchedScene();
    m_applied.reset();
    m_result = {};
    m_previewedKey.clear();
    m_state = State::Searching;
    m_worker.start([this, solve = m_solver.solve, askedOf = m_askedOf,
                    question = m_question](const LatestJobWorker::Task& task) {
        int percent = 0;
        const auto onProgress = [&](double done) {
            if (const int now = static_cast<int>(100 * done); now > percent) {
                percent = now;
                task.deliver([this, now] { Q_EMIT progressed(now); });
            }
        };
        const auto deliver = [&](SolverResult result, State state) {
            task.deliver([this, result = std::move(result), state] {
                m_result = result;
                m_state = state;
                show();
            });
        };
        if (std::optional<SolverResult> result =
                solve(askedOf, question, {coreCount(), task.stop, onProgress},
                      [&](SolverResult soFar) { deliver(std::move(soFar), State::Searching); })) {
            deliver(std::move(*result), State::Done);
        }
    });
    Q_EMIT progressed(0);
    show();
}

void Advisor::onSceneChanged()
{
    const auto isLike = [this](const Scene& other) {
        return searchedScene().hasModule(m_module->name()) &&
               m_solver.isSameInput(searchedScene(), other);
    };
    if (m_state == State::Idle) {
        return;
    }
    if (const bool stands = m_applied && isLike(m_applied->scene); stands || isLike(m_askedOf)) {
        if (m_applied && std::exchange(m_applied->stands, stands) != stands) {
            show();
        }
        return;
    }
    const bool asksAgain =
        m_state != State::Cancelled && m_solver.offers == Solver::Offers::Ranking;
    if (!asksAgain || !ask(m_solver.id, m_question)) {
        clear();
    }
}

void Advisor::show()
{
    std::optional<ModuleOverlay> overlay;
    if (m_state != State::Idle) {
        const std::optional<int> index = previewed();
        DrawList preview = index ? m_result.solutions[*index].preview : DrawList();
        overlay = {m_module, (m_result.overlay ? m_result.overlay : overlayOf)(std::move(preview))};
    }
    m_overlays.setPanelOverlay(std::move(overlay));
    Q_EMIT changed();
}

} // namespace roam::editor
