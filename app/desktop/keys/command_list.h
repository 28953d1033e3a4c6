#pragma once

#include <QWidget>

class QLineEdit;
class QTreeWidget;

namespace roam::desktop {

/// Commands and their keys, under a field that narrows them down. What is typed there must begin
/// words of the row, in any order, case or accents; the arrows move in the list meanwhile.
class CommandList : public QWidget {
    Q_OBJECT

public:
    CommandList();

    void addRow(const QIcon& icon, const QString& name, const QString& keys = {});
    void setKeys(int row, const QString& keys);
    /// Returns a negative number if nothing matches.
    int currentRow() const;

Q_SIGNALS:
    void currentChanged();
    void clicked();
    /// Return has been pressed on a row.
    void entered();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void filterRows(const QString& text);

    QLineEdit* m_search;
    QTreeWidget* m_rows;
};

} // namespace roam::desktop
