#pragma once

#include "core/base/message.h"

#include <QDialog>

class QListWidget;

namespace roam::desktop {

/// Asks which of a file's several maps to open.
class PartDialog : public QDialog {
    Q_OBJECT

public:
    PartDialog(const QString& fileName, const std::vector<Message>& parts, QWidget* parent);

    /// Returns the number of the chosen map, from 1, or nothing if the user cancels.
    std::optional<std::size_t> ask();

private:
    QListWidget* m_list;
};

} // namespace roam::desktop
