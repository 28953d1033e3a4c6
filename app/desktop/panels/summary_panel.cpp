#include "app/desktop/panels/summary_panel.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/files/examples.h"
#include "app/editor/document/document.h"
#include "app/editor/time/view_state.h"
#include "core/engine/modules.h"

#include <QBoxLayout>
#include <QQmlProperty>
#include <QQuickItem>
#include <QQuickWidget>

namespace roam::desktop {
namespace {

QVariantMap cardOf(const Summary& summary)
{
    QStringList values;
    QStringList labels;
    for (const auto& [value, label] : summary.figures) {
        values << translated(value);
        labels << translated(label);
    }
    QVariantList shares;
    int whole = 0;
    for (const auto& [label, count, colour] : summary.shares) {
        shares << QVariantMap{{"label", translated(label)},
                              {"count", count},
                              {"colour", QColor::fromRgba(colour.argb)}};
        whole += count;
    }
    QVariantList details;
    for (const auto& [text, tip, fallsShort] : summary.details) {
        details << QVariantMap{{"text", translated(text)},
                               {"tip", plainTip(translated(tip))},
                               {"fallsShort", fallsShort}};
    }
    return {{"title", translated(summary.title)},
            {"extent", translated(summary.extent)},
            {"values", values},
            {"labels", labels},
            {"shares", shares},
            {"whole", whole},
            {"details", details},
            {"note", translated(summary.note)},
            {"stale", summary.isStale}};
}

} // namespace

SummaryPanel::SummaryPanel(const editor::ViewState& viewState, editor::Playback& playback,
                           const editor::Document& document, QQuickWidget* view)
    : Panel(viewState, playback), m_document(document), m_view(view)
{
    view->setFocusPolicy(Qt::NoFocus);
    view->setMinimumHeight(40);
    (new QVBoxLayout(this))->addWidget(view);
    layout()->setContentsMargins({});
    QQmlProperty(view->rootObject(), "cardsHeight")
        .connectNotifySignal(this, SLOT(onCardsResized()));
    // The dock is about to be sized for the new document, and must not make room for the old cards.
    connect(&document, &editor::Document::replaced, this, [this] {
        m_cards.clear();
        QMetaObject::invokeMethod(m_view->rootObject(), "clear");
    });
}

int SummaryPanel::heightForCards() const
{
    const QQuickItem* root = m_view->rootObject();
    const auto cards = std::max<std::size_t>(modulesOf(m_document.revision().scene()).size(), 1);
    return std::max(static_cast<int>(cards) * root->property("cardPitch").toInt() + 4,
                    root->property("cardsHeight").toInt());
}

void SummaryPanel::onCardsResized()
{
    if (heightForCards() > height()) {
        Q_EMIT outgrown();
    }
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
        if (!summary.figures.empty()) {
            // The user's own game comes before what we make of it.
            const bool isOfGame = module->purpose() == Module::Purpose::Recording;
            cards.insert(isOfGame ? 0 : cards.size(), cardOf(summary));
        }
    }
    if (std::exchange(m_cards, cards) != cards) {
        m_view->rootObject()->setProperty("cards", cards);
    }
    m_view->rootObject()->setProperty("note",
                                      m_showsNote ? exampleNote(m_document.example()) : QString());
}

} // namespace roam::desktop
