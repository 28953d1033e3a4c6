#include "app/editor/tools/brush_tool.h"

#include "app/common/translation.h"
#include "app/editor/time/analyses.h"
#include "app/editor/time/edit_dispatcher.h"
#include "app/editor/time/selection.h"
#include "core/engine/map_edits.h"
#include "core/engine/modules.h"

namespace roam::editor {
namespace {

constexpr int largestSize = 32;
/// Without this limit, a short drag on a zoomed-out map would load thousands of blocks.
constexpr int widestStrokeTiles = 16'384;
constexpr double allowedOpacity = 0.8;
constexpr double refusedOpacity = 0.45;

void hatch(DrawList& marks, std::vector<Tile> tiles)
{
    std::ranges::sort(tiles);
    ShapeBatch& stripes = marks.shapes({.fill = colours::vermilion, .hatched = true});
    for (const TileRect& row : rowsOf(tiles)) {
        stripes.box(row.box());
    }
    marks.shapes({.stroke = colours::vermilion, .width = 2}).outline(tiles);
}

Proposal proposalOf(const Brush& brush, const Scene& scene, const Stroke& stroke)
{
    const TileRect reach = TileRect::covering(Box::around(stroke.points));
    if (brush.gesture == Gesture::Paint &&
        std::max(reach.width, reach.height) > widestStrokeTiles) {
        return {.hint = verbatim(BrushTool::tr("A stroke spans at most %1 tiles: zoom in")
                                     .arg(widestStrokeTiles)
                                     .toStdString())};
    }
    return brush.propose(scene, stroke);
}

} // namespace

BrushTool::BrushTool(EditDispatcher& editDispatcher, const Analyses& analyses, Selection& selection)
    : m_editDispatcher(editDispatcher), m_analyses(analyses), m_selection(selection)
{
    // The analyses change whenever the map does, and then so may the ghost.
    const auto proposeAgain = [this] {
        m_previewedFor.reset();
        propose();
    };
    connect(&analyses, &Analyses::changed, this, proposeAgain);
    connect(&editDispatcher, &EditDispatcher::modeChanged, this, proposeAgain);
}

void BrushTool::setBrush(Brush brush)
{
    if (brush.id != m_brush.id || brush.gesture != m_brush.gesture) {
        cancel();
        m_stroke = {.points = m_stroke.points, .size = m_stroke.size};
        m_previewedFor.reset();
    }
    m_brush = std::move(brush);
    propose();
}

void BrushTool::setSize(int tiles)
{
    m_stroke.size = std::clamp(tiles, 1, largestSize);
    propose();
}

void BrushTool::turnClockwise()
{
    m_stroke.quarterTurns = (m_stroke.quarterTurns + 1) % 4;
    propose();
}

void BrushTool::flip(Qt::Orientation orientation)
{
    // Flips come before turns, so after an odd turn the other flip gives what the user asked for.
    const bool alongX = (orientation == Qt::Horizontal) == (m_stroke.quarterTurns % 2 == 0);
    bool& flipped = alongX ? m_stroke.flipX : m_stroke.flipY;
    flipped = !flipped;
    propose();
}

void BrushTool::hover(const Pointer& pointer)
{
    m_state = State::Hovering;
    m_stroke.points = {pointer.at};
    m_stroke.pixelsPerUnit = pointer.pixelsPerUnit;
    if (pointer.modifiers.testFlag(Qt::ShiftModifier) && m_lastStrokeEnd &&
        m_brush.gesture != Gesture::Click) {
        m_stroke.points.insert(m_stroke.points.begin(), *m_lastStrokeEnd);
    }
    propose();
}

void BrushTool::press(const Pointer& pointer)
{
    hover(pointer);
    m_state = State::Pressed;
    propose();
}

void BrushTool::drag(const Pointer& pointer)
{
    if (m_state != State::Pressed) {
        return;
    }
    if (m_brush.gesture != Gesture::Paint) {
        m_stroke.points.resize(m_brush.gesture == Gesture::Drag ? 1 : 0);
    }
    m_stroke.points.push_back(pointer.at);
    propose();
}

void BrushTool::release(const Pointer& pointer)
{
    if (m_state != State::Pressed) {
        return;
    }
    const Proposal proposal = proposalOf(m_brush, m_editDispatcher.scene(mode()), m_stroke);
    m_lastStrokeEnd = m_stroke.points.back();
    // The ghost is hidden until the pointer moves, or it would collide with what was just placed.
    leave();
    if (proposal.command && m_editDispatcher.apply(*proposal.command, mode())) {
        if (proposal.select) {
            m_selection.select(proposal.select);
        }
        Q_EMIT applied();
    } else {
        hover(pointer);
    }
}

bool BrushTool::cancel()
{
    const bool wasPressed = m_state == State::Pressed;
    if (wasPressed) {
        leave();
    }
    return wasPressed;
}

void BrushTool::leave()
{
    m_state = State::Away;
    m_worker.stop();
    m_previewedFor.reset();
    Tool::leave();
}

EditMode BrushTool::mode() const
{
    return m_editDispatcher.modeFor(m_brush.alwaysLive);
}

void BrushTool::propose()
{
    if (m_state == State::Away) {
        return;
    }
    const Scene& scene = m_editDispatcher.scene(mode());
    m_stroke.selection = m_selection.entity();
    Proposal proposal = proposalOf(m_brush, scene, m_stroke);
    const CheckResult checkResult =
        proposal.command ? checkNewEdit(scene, *proposal.command) : CheckResult();

    m_proposed = {.ghost = std::move(proposal.ghost),
                  .lines = translated(proposal.hint).split('\n', Qt::SkipEmptyParts),
                  .refusal = translated(checkResult.reason)};
    for (Sprite& sprite : m_proposed.ghost.sprites) {
        sprite.opacity = std::min(sprite.opacity, checkResult ? allowedOpacity : refusedOpacity);
    }
    hatch(m_proposed.marks, checkResult.tiles);

    if (proposal.command && checkResult) {
        previewEdit(*proposal.command);
        if (m_state == State::Pressed && !scene.isChart()) {
            m_proposed.ground = m_editDispatcher.scene(EditMode::Live);
            proposal.command->applyTo(*m_proposed.ground);
        }
    } else {
        m_worker.stop();
        m_previewedFor.reset();
        m_editPreview = {};
    }
    showPreview();
}

void BrushTool::previewEdit(const Command& command)
{
    if (Value arguments = command.arguments(); m_previewedFor != arguments) {
        m_previewedFor = std::move(arguments);
    } else {
        return;
    }
    m_editPreview = {};
    const bool analysed = mode() == EditMode::Live || m_analyses.areOfDesign();
    m_worker.start([this, command, before = m_editDispatcher.scene(mode()),
                    analyses = analysed ? m_analyses.results() : Analyses::Results()](
                       const LatestJobWorker::Task& task) mutable {
        Scene after = before;
        command.applyTo(after);
        EditPreview all;
        for (const Module* module : modulesOf(before)) {
            const EditPreview own =
                module->previewEdit(before, after, analyses[module].get(), task.stop);
            all.drawing.append(own.drawing);
            std::ranges::copy(own.lines, std::back_inserter(all.lines));
        }
        task.deliver([this, all = std::move(all)] {
            m_editPreview = all;
            showPreview();
        });
    });
}

void BrushTool::showPreview()
{
    Preview shown = m_proposed;
    shown.ghost.append(m_editPreview.drawing);
    for (const Message& line : m_editPreview.lines) {
        shown.lines << translated(line);
    }
    setPreview(std::move(shown));
}

} // namespace roam::editor
