#include "app/desktop/panels/summary_panel.h"

#include "app/common/translation.h"
#include "app/desktop/files/examples.h"
#include "app/editor/document/document.h"
#include "app/editor/time/view_state.h"
#include "core/engine/modules.h"

#include <QBoxLayout>
#include <QQuickItem>
#include <QQuickWidget>

namespace roam::desktop {

SummaryPanel::SummaryPanel(const editor::ViewState& viewState, editor::Playback& playback,
                           const editor::Document& document, QQuickWidget* view)
    : Panel(viewState, playback), m_document(document), m_view(view)
{
    view->setFocusPolicy(Qt::NoFocus);
    view->setMinimumHeight(40);
    (new QVBoxLayout(this))->addWidget(view);
    layout()->setContentsMargins({});
}

int SummaryPanel::heightForCards() const
{
    const auto cards = std::max<std::size_t>(modulesOf(m_document.revision().scene()).size(), 1);
    return static_cast<int>(cards) * m_view->rootObject()->property("cardPitch").toInt() + 4;
}

void SummaryPanel::setShowsNote(bool shown)
{
    m_showsNote = shown;
    scheduleRefresh();
}

void SummaryPanel::refresh()
{
    QVariantList cards;
    for (const Module* module : modulesOf(viewState().scene())) {
        const std::optional<ViewContext> context = viewState().contextFor(*module);
        const Summary summary = context ? module->summarise(*context) : Summary();
        QStringList values;
        QStringList labels;
        for (const auto& [value, label] : summary.figures) {
            values << translated(value);
            labels << translated(label);
        }
        if (!values.isEmpty()) {
            cards << QVariantMap{
                {"title", translated(summary.title)}, {"values", values}, {"labels", labels}};
        }
    }
    if (std::exchange(m_cards, cards) != cards) {
        m_view->rootObject()->setProperty("cards", cards);
    }
    m_view->rootObject()->setProperty("note",
                                      m_showsNote ? exampleNote(m_document.example()) : QString());
}

} // namespace roam::desktop
