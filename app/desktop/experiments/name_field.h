#pragma once

#include <QLineEdit>

class QStandardItemModel;

namespace roam::desktop {

/// A field for a name such as "city.speed_value". It offers those whose name or label holds all the
/// words typed so far, and takes any other text too.
class NameField : public QLineEdit {
    Q_OBJECT

public:
    struct Completion {
        QString name;
        QString label;
    };

    /// `completions` must outlive the field.
    explicit NameField(const std::vector<Completion>& completions);

    void showAllCompletions();

Q_SIGNALS:
    void picked();

private:
    void showCompletions(const QString& typed);

    const std::vector<Completion>& m_completions;
    QStandardItemModel* m_matches;
    QCompleter* m_completer;
};

} // namespace roam::desktop
