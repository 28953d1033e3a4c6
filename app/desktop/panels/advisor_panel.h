#pragma once

#include "app/desktop/widgets/panel.h"
#include "app/editor/models/advisor.h"

class QBoxLayout;
class QComboBox;
class QLabel;
class QMenu;
class QProgressBar;
class QPushButton;
class QRadioButton;

namespace roam::desktop {

/// Asks the advisor for places or for a plan, and lists what it suggests.
class AdvisorPanel : public Panel {
    Q_OBJECT

public:
    explicit AdvisorPanel(editor::Session& session);

    const editor::Advisor& advisor() const { return m_advisor; }

protected:
    void refresh() override;

private:
    /// One suggestion.
    struct Row {
        QWidget* whole;
        QRadioButton* preview;
        QLabel* effect;
        QPushButton* build;
    };

    void addQuestions(QBoxLayout& column);
    void addRow(QBoxLayout& column);
    void listTypes(const std::shared_ptr<const city::Catalogue>& catalogue);
    void fillServicesMenu();
    city::DistrictQuestion districtQuestion();
    void showAnswer();
    QString statusText() const;
    QString effectText(const city::Suggestion& suggestion) const;

    editor::Advisor m_advisor;
    QWidget* m_questions;
    QComboBox* m_type;
    QPushButton* m_serve;
    QMenu* m_services;
    QProgressBar* m_progress;
    QPushButton* m_stop;
    QLabel* m_status;
    std::vector<Row> m_rows;
    std::shared_ptr<const city::Catalogue> m_listed;
    std::map<std::string, bool> m_serviceChoices; ///< The user's, in place of the usual ones.
};

} // namespace roam::desktop
