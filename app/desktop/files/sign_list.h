#pragma once

#include "core/sim/text_reading.h"

#include <QScrollArea>
#include <QStandardItemModel>

class QComboBox;
class QLabel;

namespace roam::desktop {

/// Lists the signs of a text, the unknown ones first, each with a searchable choice of its meaning.
class SignList : public QScrollArea {
    Q_OBJECT

public:
    explicit SignList(const std::vector<SignChoice>& choices);

    /// Answers that are the same in `remembered` are marked as remembered.
    void setSigns(std::vector<SignReading> signs, const SignAnswers& remembered);

Q_SIGNALS:
    /// An empty choice takes the answer back.
    void answered(const QString& key, const QString& choice);

private:
    struct Row {
        QLabel* sign = nullptr;
        QComboBox* choice = nullptr;
        QLabel* status = nullptr;
    };

    void makeRows(const std::vector<SignReading>& signs);
    QComboBox* makeChoice(const QString& key);

    QStandardItemModel* m_choices;
    std::map<std::string, Row> m_rows; ///< By key.
};

} // namespace roam::desktop
