#pragma once

#include "app/editor/tools/block_library.h"
#include "app/editor/tools/brush_library.h"
#include "app/editor/tools/brush_tool.h"
#include "app/editor/tools/inspect_tool.h"
#include "app/editor/tools/region_tool.h"

namespace roam::editor {

class Document;

/// Holds the tools, and knows the current tool and the brush chosen in the palette.
class Toolbox : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session owns the toolbox")
    Q_PROPERTY(roam::editor::BrushLibrary* library READ libraryForQml CONSTANT)
    /// The palette's brush while a tool is using it, else empty.
    Q_PROPERTY(QString brushId READ brushId NOTIFY toolChanged)
    Q_PROPERTY(bool sized READ isSized NOTIFY toolChanged)
    Q_PROPERTY(int size READ size WRITE setSize NOTIFY toolChanged)
    Q_PROPERTY(QString title READ title NOTIFY previewChanged)
    Q_PROPERTY(QString hint READ hint NOTIFY previewChanged)
    Q_PROPERTY(QString refusal READ refusal NOTIFY previewChanged)

public:
    /// The tools that the user can choose. Several are the same BrushTool with different brushes.
    enum class Choice { Inspect, Brush, Eraser, Fill, Shape, Region, Paste, Area, PanelBrush };

    Toolbox(const Document& document, const TimeCursor& cursor, EditDispatcher& editDispatcher,
            const Analyses& analyses, Selection& selection, Camera& camera);

    Choice choice() const { return m_choice; }
    void choose(Choice choice);
    Tool& tool() { return *m_tool; }
    BrushTool& brushTool() { return m_brushTool; }
    RegionTool& regionTool() { return m_regionTool; }
    AreaTool& areaTool() { return m_areaTool; }
    BlockLibrary& blocks() { return m_blocks; }
    BrushLibrary& library() { return m_library; }

    QString brushId() const;
    Q_INVOKABLE void chooseBrush(const QString& id);
    /// Chooses the brush that makes whatever is at `where`.
    void pickAt(Point where);
    /// Uses `brush`, which is not in the palette, until it has been placed once.
    void paste(Brush brush);
    /// Uses `brush`, which a panel has made, until another tool is chosen.
    void usePanelBrush(Brush brush);
    /// Abandons what the tool is doing or, if it is idle, goes back to inspecting.
    void cancel();

    bool isSized() const { return m_tool == &m_brushTool && m_brushTool.brush().sized; }
    bool canTurn() const { return m_tool == &m_brushTool && m_brushTool.brush().turns; }
    int size() const { return m_brushTool.size(); }
    void setSize(int tiles);
    QString title() const { return m_tool->preview().title; }
    QString hint() const { return m_tool->preview().lines.join('\n'); }
    QString refusal() const { return m_tool->preview().refusal; }

Q_SIGNALS:
    void toolChanged();
    void previewChanged();

private:
    BrushLibrary* libraryForQml() { return &m_library; }
    void onDocumentChanged();
    std::optional<Brush> brushFor(Choice choice);

    const Document& m_document;
    BlockLibrary m_blocks;
    BrushLibrary m_library{m_blocks};
    InspectTool m_inspectTool;
    BrushTool m_brushTool;
    RegionTool m_regionTool;
    AreaTool m_areaTool;
    Tool* m_tool = &m_inspectTool;
    Choice m_choice = Choice::Inspect;
    QString m_brushId;
};

} // namespace roam::editor
