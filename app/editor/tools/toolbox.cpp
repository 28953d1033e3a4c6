#include "app/editor/tools/toolbox.h"

#include "app/common/text.h"
#include "app/editor/time/edit_dispatcher.h"
#include "app/editor/time/time_cursor.h"
#include "core/engine/map_edits.h"
#include "core/sim/terrain.h"

namespace roam::editor {
namespace {

/// Returns the terrain brush called `id` in another shape; grass, if `id` is not terrain.
Brush terrainBrush(const QString& id, PaintShape shape)
{
    std::vector<Brush> brushes = terrainBrushes(shape);
    const auto found = std::ranges::find(brushes, id.toStdString(), &Brush::id);
    return found != brushes.end() ? *found : brushes[static_cast<std::size_t>(Land::Grass)];
}

} // namespace

Toolbox::Toolbox(const Document& document, const TimeCursor& cursor, EditDispatcher& editDispatcher,
                 const Analyses& analyses, Selection& selection, Camera& camera)
    : m_document(document),
      m_inspectTool(cursor, editDispatcher, analyses, selection, camera),
      m_brushTool(editDispatcher, analyses, selection),
      m_regionTool(cursor, editDispatcher, analyses, selection),
      m_areaTool(cursor, tr("Drag out the area to break in"))
{
    for (const Tool* tool :
         std::initializer_list<Tool*>{&m_inspectTool, &m_brushTool, &m_regionTool, &m_areaTool}) {
        connect(tool, &Tool::previewChanged, this, &Toolbox::previewChanged);
    }
    connect(&m_areaTool, &AreaTool::drawn, this, [this] { choose(Choice::Inspect); });
    connect(&m_brushTool, &BrushTool::applied, this, [this] {
        if (m_choice == Choice::Paste) {
            choose(Choice::Region);
        }
    });
    connect(&m_blocks, &BlockLibrary::changed, this, &Toolbox::onDocumentChanged);
    connect(&document, &Document::edited, this, &Toolbox::onDocumentChanged);
    connect(&document, &Document::replaced, this, [this] {
        choose(Choice::Inspect);
        m_library.setFilter({});
        onDocumentChanged();
    });
}

void Toolbox::choose(Choice choice)
{
    std::optional<Brush> brush = brushFor(choice);
    Tool* next = &m_brushTool;
    if (choice == Choice::Region || choice == Choice::Area) {
        next = choice == Choice::Region ? &m_regionTool : &m_areaTool;
    } else if (!brush && choice != Choice::Paste && choice != Choice::PanelBrush) {
        choice = Choice::Inspect;
        next = &m_inspectTool;
    }
    if (next != m_tool) {
        while (m_tool != &m_inspectTool && m_tool->cancel()) {
        }
        m_tool->leave();
    }
    if (brush) {
        m_brushTool.setBrush(std::move(*brush));
    }
    m_choice = choice;
    m_tool = next;
    Q_EMIT toolChanged();
    Q_EMIT previewChanged();
}

QString Toolbox::brushId() const
{
    const bool inUse =
        m_choice == Choice::Brush || m_choice == Choice::Fill || m_choice == Choice::Shape;
    return inUse ? m_brushId : QString();
}

void Toolbox::chooseBrush(const QString& id)
{
    m_brushId = id;
    const bool keepsShape = (m_choice == Choice::Fill || m_choice == Choice::Shape) &&
                            toQString(terrainBrush(id, PaintShape::Fill).id) == id;
    choose(keepsShape ? m_choice : Choice::Brush);
}

void Toolbox::pickAt(Point where)
{
    if (const QString id = brushIdAt(m_document.revision().scene(), where);
        m_library.find(id) != nullptr) {
        chooseBrush(id);
    }
}

void Toolbox::paste(Brush brush)
{
    m_brushTool.setBrush(std::move(brush));
    choose(Choice::Paste);
}

void Toolbox::usePanelBrush(Brush brush)
{
    m_brushTool.setBrush(std::move(brush));
    choose(Choice::PanelBrush);
}

void Toolbox::cancel()
{
    if (!m_tool->cancel()) {
        choose(Choice::Inspect);
    }
}

void Toolbox::setSize(int tiles)
{
    m_brushTool.setSize(tiles);
    Q_EMIT toolChanged();
}

void Toolbox::onDocumentChanged()
{
    m_blocks.setScene(m_document.revision().scene());
    m_library.setScene(m_document.revision().scene());
    if (m_choice != Choice::Brush) {
        return;
    }
    if (const Brush* brush = m_library.find(m_brushId)) {
        m_brushTool.setBrush(*brush);
    } else {
        choose(Choice::Inspect);
    }
}

std::optional<Brush> Toolbox::brushFor(Choice choice)
{
    if (choice == Choice::Eraser) {
        return eraserBrush(Gesture::Paint);
    }
    if (choice == Choice::Fill || choice == Choice::Shape) {
        Brush brush = terrainBrush(m_brushId, choice == Choice::Fill ? PaintShape::Fill
                                                                     : PaintShape::Rectangle);
        m_brushId = toQString(brush.id);
        return brush;
    }
    if (choice != Choice::Brush || m_library.brushes().empty()) {
        return std::nullopt;
    }
    const Brush* chosen = m_library.find(m_brushId);
    const Brush& brush = chosen != nullptr ? *chosen : m_library.brushes().front();
    m_brushId = toQString(brush.id);
    return brush;
}

} // namespace roam::editor
