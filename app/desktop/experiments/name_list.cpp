#include "app/desktop/experiments/name_list.h"

#include "app/common/text.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/support/icons.h"
#include "core/experiments/dotted_names.h"
#include "core/experiments/factor_values.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

namespace roam::desktop {

/// A name, its values, and under them what the name stands for.
class NameList::Row : public QWidget {
public:
    Row(NameList& list, const Factor& entry)
        : m_list(list),
          m_written(entry.values),
          m_name(new NameField(list.m_completions)),
          m_values(new QLineEdit(toQString(factorValuesText(entry.values)))),
          m_caption(plainLabel(QPalette::PlaceholderText))
    {
        const bool isSetting = list.m_what == Of::Settings;
        m_name->setObjectName("name");
        m_name->setText(toQString(entry.setting));
        m_name->setCursorPosition(0);
        m_name->setAccessibleName(isSetting ? NameList::tr("Setting") : NameList::tr("Measure"));
        m_name->setPlaceholderText(NameList::tr("Type to search"));
        m_name->setToolTip(
            isSetting ? NameList::tr("For one entity alone, add its name: mode of boat:2")
                      : NameList::tr("One of the list, or an entity's field: boat:2.loch_nm"));
        m_values->setObjectName("values");
        m_values->setCursorPosition(0);
        m_values->setAccessibleName(NameList::tr("Values"));
        m_values->setPlaceholderText(NameList::tr("Values"));
        m_values->setToolTip(
            NameList::tr("A list such as 4, 6, 8, or a range such as 1..10 or 0..100 step 25"));
        m_caption->setObjectName("caption");
        m_caption->setIndent(4);
        QToolButton* remove = iconButton("remove", "x-lg", NameList::tr("Remove"));
        remove->setIconSize({12, 12});
        remove->setAutoRaise(true);

        auto* fields = new QHBoxLayout;
        fields->setSpacing(4);
        fields->addWidget(m_name, 3);
        fields->addWidget(m_values, 2);
        fields->addWidget(remove);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(1);
        column->addLayout(fields);
        column->addWidget(m_caption);
        m_values->setVisible(isSetting);
        showCaption();

        connect(m_name, &QLineEdit::textChanged, this, &Row::showCaption);
        connect(m_name, &QLineEdit::textChanged, &list, &NameList::edited);
        connect(m_name, &NameField::picked, this, &Row::suggestValues);
        connect(m_values, &QLineEdit::textChanged, this,
                [this](const QString& text) { m_written = text.toStdString(); });
        // This comes after the connection above, so that the list reads the new values.
        connect(m_values, &QLineEdit::textChanged, &list, &NameList::edited);
        connect(remove, &QToolButton::clicked, this, [this] { m_list.removeRow(*this); });
    }

    Factor entry() const { return {m_name->text().trimmed().toStdString(), m_written}; }
    NameField& nameField() { return *m_name; }
    QList<QWidget*> fields() const { return {m_name, m_values, findChild<QWidget*>("remove")}; }

    void showCaption()
    {
        m_caption->setText(known().label);
        m_caption->setHidden(m_caption->text().isEmpty());
    }

private:
    Name known() const
    {
        return findNamed({}, DottedName::parse(entry().setting).path, m_list.m_names)
            .value_or(Name());
    }

    void suggestValues()
    {
        if (m_list.m_what == Of::Settings) {
            // Values that the user has typed are not replaced.
            if (m_values->text().isEmpty() || !m_values->isModified()) {
                m_values->setText(known().usualValues);
            }
            m_values->selectAll();
            m_values->setFocus();
        }
    }

    NameList& m_list;
    Value m_written; ///< Values read from a file keep their form until they are edited.
    NameField* m_name;
    QLineEdit* m_values;
    QLabel* m_caption;
};

NameList::NameList(Of what) : m_what(what), m_rows(new QVBoxLayout)
{
    auto* add = new QPushButton(editor::namedIcon("plus-lg"),
                                what == Of::Settings ? tr("Add a setting") : tr("Add a measure"));
    add->setObjectName("add");
    add->setToolTip(what == Of::Settings
                        ? tr("There is one run for each combination of the settings' values")
                        : tr("Each measure is a column of the results"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(m_rows);
    column->addWidget(add, 0, Qt::AlignLeft);
    connect(add, &QPushButton::clicked, this, [this] {
        NameField& field = addRow({}).nameField();
        // The list opens after the new row has been laid out.
        QTimer::singleShot(0, &field, &NameField::showAllCompletions);
    });
}

void NameList::setNames(std::vector<Name> names)
{
    m_names = std::move(names);
    m_completions.clear();
    for (const Name& each : m_names) {
        m_completions.push_back({toQString(each.name), each.label});
    }
    std::ranges::for_each(rows(), &Row::showCaption);
}

std::vector<Factor> NameList::entries() const
{
    std::vector<Factor> all;
    for (const Row* row : rows()) {
        if (Factor entry = row->entry(); !entry.setting.empty()) {
            all.push_back(std::move(entry));
        }
    }
    return all;
}

void NameList::setEntries(const std::vector<Factor>& entries)
{
    qDeleteAll(rows());
    for (const Factor& entry : entries) {
        addRow(entry);
    }
}

NameList::Row& NameList::addRow(const Factor& entry)
{
    auto* row = new Row(*this, entry);
    row->setObjectName(QStringLiteral("row%1").arg(m_rows->count() + 1));
    m_rows->addWidget(row);
    row->show();
    // A new widget would otherwise come after the whole window in the order of Tab.
    QWidget* before = findChild<QWidget*>("add")->previousInFocusChain();
    while (before->focusPolicy() == Qt::NoFocus) {
        before = before->previousInFocusChain();
    }
    for (QWidget* field : row->fields()) {
        setTabOrder(std::exchange(before, field), field);
    }
    return *row;
}

void NameList::removeRow(Row& row)
{
    m_rows->removeWidget(&row);
    row.deleteLater();
    Q_EMIT edited();
}

QList<NameList::Row*> NameList::rows() const
{
    QList<Row*> all;
    for (int i = 0; i < m_rows->count(); ++i) {
        all << static_cast<Row*>(m_rows->itemAt(i)->widget());
    }
    return all;
}

} // namespace roam::desktop
