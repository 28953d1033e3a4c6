#include "app/editor/models/advisor.h"

#include "app/common/translation.h"
#include "app/editor/session.h"
#include "core/base/parallel.h"
#include "core/engine/map_edits.h"
#include "core/modules/city/advisor/advice_overlay.h"
#include "core/modules/city/city_module.h"

namespace roam::editor {
namespace {

bool isSameCity(const Scene& one, const Scene& other)
{
    return one.seed == other.seed && one.world.building.isSame(other.world.building) &&
           one.world.land.isSame(other.world.land) &&
           one.sharedDesign<city::Design>().isSame(other.sharedDesign<city::Design>());
}

} // namespace

Advisor::Advisor(Session& session) : m_session(session)
{
    connect(&session.document(), &Document::replaced, this, &Advisor::clear);
    connect(&session.document(), &Document::edited, this, &Advisor::onSceneChanged);
    connect(&session.cursor(), &TimeCursor::snapshotChanged, this, &Advisor::onSceneChanged);
    connect(session.editDispatcher(), &EditDispatcher::modeChanged, this, &Advisor::onSceneChanged);
}

const Scene& Advisor::scene() const
{
    return m_session.editDispatcher()->scene(m_session.editDispatcher()->modeFor());
}

std::optional<int> Advisor::previewed() const
{
    const std::vector<city::Suggestion>& suggestions = advice().suggestions;
    if (std::holds_alternative<city::DistrictQuestion>(m_question) && !suggestions.empty()) {
        return 0;
    }
    const auto found = std::ranges::find(suggestions, m_previewed, &city::Suggestion::plan);
    return found != suggestions.end() ? std::optional<int>(found - suggestions.begin())
                                      : std::nullopt;
}

void Advisor::ask(Question question)
{
    const auto fits = [this](const auto& asked) {
        return asked.check(*scene().design<city::Design>().catalogue).has_value();
    };
    if (!scene().hasModule(city::Design::module) || !std::visit(fits, question)) {
        clear();
        return;
    }
    m_question = std::move(question);
    m_askedOf = scene();
    m_answer = {};
    m_previewed = {};
    m_state = State::Searching;
    m_worker.start([this, askedOf = m_askedOf, asked = m_question](
                       const LatestJobWorker::Task& task) { search(askedOf, asked, task); });
    Q_EMIT progressed(0);
    show();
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
    m_answer = {};
    show();
}

void Advisor::preview(int suggestion)
{
    m_previewed = advice().suggestions[suggestion].plan;
    constexpr double minPixelsPerTile = 3; // From farther off, a place cannot be made out.
    Camera& camera = m_session.camera();
    const Point place = m_previewed.firstCorner().centre();
    if (camera.projection().pixelsPerUnit < minPixelsPerTile) {
        camera.resetZoom();
        camera.centreOn(place);
    } else {
        camera.reveal(place);
    }
    show();
}

void Advisor::build(int suggestion)
{
    const city::BuildPlan plan = advice().suggestions[suggestion].plan;
    const QString what = translated(plan.text(*m_askedOf.design<city::Design>().catalogue));
    const std::vector<Command> commands = plan.commands();
    EditBatch batch{"Serve district"}; // A Live edit saves its label, and documents are in English.
    for (const Command& command : commands) {
        batch.parts.push_back({std::string(command.name()), command.arguments()});
    }
    EditDispatcher& editDispatcher = *m_session.editDispatcher();
    if (editDispatcher.apply(std::holds_alternative<city::PlaceQuestion>(m_question)
                                 ? commands.front()
                                 : Command(batch),
                             editDispatcher.modeFor())) {
        Q_EMIT m_session.notice(tr("Built: %1").arg(what));
    }
}

/// On the worker's thread.
void Advisor::search(const Scene& scene, const Question& question,
                     const LatestJobWorker::Task& task)
{
    int percent = 0;
    const city::Search how{coreCount(), task.stop, [&](double done) {
                               if (const int now = static_cast<int>(100 * done); now > percent) {
                                   percent = now;
                                   task.deliver([this, now] { Q_EMIT progressed(now); });
                               }
                           }};
    const auto tell = [&](const city::Advice& advice, State state) {
        Answer answer{advice};
        for (const city::Suggestion& suggestion : advice.suggestions) {
            answer.previews.push_back(city::previewOf(scene, suggestion));
        }
        task.deliver([this, answer = std::move(answer), state] {
            m_answer = answer;
            m_state = state;
            show();
        });
    };
    const city::OnAdvice onAdvice = [&](const city::Advice& advice) {
        tell(advice, State::Searching);
    };
    const auto* places = std::get_if<city::PlaceQuestion>(&question);
    const std::optional<city::Advice> advice =
        places != nullptr
            ? city::findPlaces(scene, *places, how, onAdvice)
            : city::serveDistrict(scene, std::get<city::DistrictQuestion>(question), how, onAdvice);
    if (advice) {
        tell(*advice, State::Done);
    }
}

void Advisor::onSceneChanged()
{
    if (m_state == State::Idle ||
        (scene().hasModule(city::Design::module) && isSameCity(scene(), m_askedOf))) {
        return;
    }
    if (m_state != State::Cancelled && std::holds_alternative<city::PlaceQuestion>(m_question)) {
        ask(m_question);
    } else {
        clear();
    }
}

void Advisor::show()
{
    std::optional<ModuleOverlay> overlay;
    if (m_state != State::Idle) {
        const std::optional<int> index = previewed();
        overlay = {&city::cityModule(),
                   city::adviceOverlay(advice(), index ? m_answer.previews[*index] : DrawList())};
    }
    m_session.overlays().setPanelOverlay(std::move(overlay));
    Q_EMIT changed();
}

} // namespace roam::editor
