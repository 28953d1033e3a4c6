#pragma once

#include "app/desktop/widgets/panel.h"

class QQuickWidget;

namespace roam::editor {
class Document;
}

namespace roam::desktop {

/// A card for each module, with the few figures that matter most.
class SummaryPanel : public Panel {
    Q_OBJECT

public:
    /// Takes ownership of `view`, which shows SummaryCards.qml.
    SummaryPanel(const editor::ViewState& viewState, editor::Playback& playback,
                 const editor::Document& document, QQuickWidget* view);

    /// Returns the height that the cards of the open document need.
    int heightForCards() const;
    /// Says whether an example's description is shown below the cards.
    void setShowsNote(bool shown);

Q_SIGNALS:
    /// The cards have grown, and no longer fit.
    void outgrown();

protected:
    void refresh() override;

private Q_SLOTS:
    void onCardsResized();

private:
    const editor::Document& m_document;
    QQuickWidget* m_view;
    QVariantList m_cards;
    bool m_showsNote = false;
};

} // namespace roam::desktop
