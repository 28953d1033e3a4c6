#pragma once

#include "app/desktop/experiments/name_field.h"
#include "core/experiments/experiment.h"

class QBoxLayout;

namespace roam::desktop {

/// The settings that an experiment varies, each with its values, or the measures that it collects.
class NameList : public QWidget {
    Q_OBJECT

public:
    enum class Of { Settings, Measures };

    struct Name {
        std::string name;
        QString label;       ///< The label includes the limits or the unit.
        QString usualValues; ///< These are filled in when a setting is picked.
    };

    explicit NameList(Of what);

    void setNames(std::vector<Name> names);

    /// Returns the rows that have a name. A measure has no values.
    std::vector<Factor> entries() const;
    void setEntries(const std::vector<Factor>& entries);

Q_SIGNALS:
    void edited();

private:
    class Row;

    Row& addRow(const Factor& entry);
    void removeRow(Row& row);
    QList<Row*> rows() const;

    Of m_what;
    std::vector<Name> m_names;
    std::vector<NameField::Completion> m_completions;
    QBoxLayout* m_rows;
};

} // namespace roam::desktop
