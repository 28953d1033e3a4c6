#include "app/desktop/files/sign_list.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/widgets/widgets.h"

#include <QComboBox>
#include <QCompleter>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QWheelEvent>

namespace roam::desktop {
namespace {

/// Leaves the wheel to the list, so that scrolling past a sign does not answer for it.
class SignChoiceBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

SignList::SignList(const std::vector<SignChoice>& choices) : m_choices(new QStandardItemModel(this))
{
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto add = [this](const QString& label, const QString& id) {
        auto* item = new QStandardItem(label);
        item->setData(id, Qt::UserRole);
        m_choices->appendRow(item);
    };
    add(tr("(no answer)"), "");
    for (const SignChoice& choice : choices) {
        add(translated(choice.label), toQString(choice.id));
    }
}

void SignList::setSigns(std::vector<SignReading> signs, const SignAnswers& remembered)
{
    using enum SignReading::Source;
    // The rows stay put while the user answers.
    if (signs.size() != m_rows.size() || !std::ranges::all_of(signs, [&](const SignReading& sign) {
            return m_rows.contains(sign.key);
        })) {
        std::ranges::stable_sort(signs, {}, &SignReading::source);
        makeRows(signs);
    }
    for (const SignReading& sign : signs) {
        const Row& row = m_rows.at(sign.key);
        const auto old = remembered.find(sign.key);
        QString status = translated(plural("%n cell(s)", sign.cells));
        if (sign.source == Unknown) {
            status = tr("What is this?");
        } else if (sign.source == Answer) {
            status = old != remembered.end() && old->second == sign.choice ? tr("Remembered")
                                                                           : tr("Your answer");
        }
        QFont emphasis = font();
        emphasis.setBold(sign.source == Unknown);
        row.sign->setText(toQString(sign.sign));
        row.sign->setFont(emphasis);
        row.status->setText(status);
        row.status->setFont(emphasis);
        row.choice->setAccessibleName(toQString(sign.sign));
        row.choice->setCurrentIndex(
            sign.source == Unknown ? -1 : row.choice->findData(toQString(sign.choice)));
    }
}

void SignList::makeRows(const std::vector<SignReading>& signs)
{
    constexpr int widestSignPx = 170;
    if (QWidget* old = takeWidget()) {
        old->deleteLater(); // One of its boxes may have sent the answer that led here.
    }
    m_rows.clear();
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    int line = 0;
    for (const SignReading& sign : signs) {
        const Row row{plainLabel(), makeChoice(toQString(sign.key)), plainLabel()};
        for (QLabel* label : {row.sign, row.status}) {
            label->setWordWrap(false);
            label->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        }
        row.sign->setMaximumWidth(widestSignPx);
        row.status->setObjectName("block.status." + toQString(sign.key));
        grid->addWidget(row.sign, line, 0);
        grid->addWidget(row.choice, line, 1);
        grid->addWidget(row.status, line++, 2);
        m_rows[sign.key] = row;
    }
    if (signs.empty()) {
        QLabel* nothing = plainLabel(QPalette::PlaceholderText);
        nothing->setText(tr("There is nothing to ask."));
        grid->addWidget(nothing, line++, 0, 1, 3);
    }
    grid->setRowStretch(line, 1);
    setWidget(content);
}

QComboBox* SignList::makeChoice(const QString& key)
{
    auto* box = new SignChoiceBox;
    box->setObjectName("block.sign." + key);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(12);
    box->setModel(m_choices);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->lineEdit()->setPlaceholderText(tr("Type to search"));
    box->completer()->setCompletionMode(QCompleter::PopupCompletion);
    box->completer()->setFilterMode(Qt::MatchContains);
    const auto answer = [this, box, key] { Q_EMIT answered(key, box->currentData().toString()); };
    connect(box, &QComboBox::activated, this, answer);
    // Text that is only a part of a name stands for the first name that holds it.
    connect(box->lineEdit(), &QLineEdit::editingFinished, this, [box, answer] {
        const QString typed = box->currentText();
        if (typed == box->itemText(box->currentIndex())) {
            return;
        }
        int found = box->findText(typed, Qt::MatchFixedString);
        found = found >= 0 ? found : box->findText(typed, Qt::MatchContains);
        if (found >= 0) {
            box->setCurrentIndex(found);
            answer();
        } else {
            box->setEditText(box->itemText(box->currentIndex()));
        }
    });
    return box;
}

} // namespace roam::desktop
