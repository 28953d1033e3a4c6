#include "app/desktop/keys/keys_dialog.h"

#include "app/desktop/keys/command_list.h"
#include "app/desktop/widgets/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace roam::desktop {
namespace {

constexpr QSize keysDialogSize(620, 540);

/// Finishes at the first key. QKeySequenceEdit would wait a second for up to three more.
class OneKeyEdit final : public QKeySequenceEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        QKeySequenceEdit::keyPressEvent(event);
        if (!keySequence().isEmpty()) {
            Q_EMIT editingFinished();
        }
    }
};

QPushButton* keysButton(const char* name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

} // namespace

KeysDialog::KeysDialog(Keymap& keymap, QWidget* parent)
    : QDialog(parent),
      m_keymap(keymap),
      m_commands(keymap.commands()),
      m_list(new CommandList),
      m_editor(new QWidget),
      m_key(new OneKeyEdit),
      m_message(plainLabel()),
      m_take(keysButton("keys.take", tr("&Take it")))
{
    setWindowTitle(tr("Keys"));
    resize(keysDialogSize);
    for (const auto& [path, action] : m_commands) {
        m_list->addRow(action->icon(), path);
    }
    m_key->setObjectName("keys.key");
    m_message->setObjectName("keys.message");
    m_message->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_message->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* caption = new QLabel(tr("New &key"));
    caption->setBuddy(m_key);
    m_key->findChild<QLineEdit*>()->setAccessibleName(tr("New key"));
    QPushButton* clear = keysButton("keys.clear", tr("&No key"));
    QPushButton* reset = keysButton("keys.reset", tr("&Default"));
    QPushButton* resetAll = keysButton("keys.resetAll", tr("Reset &all"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(resetAll, QDialogButtonBox::ResetRole);

    auto* keyRow = new QHBoxLayout(m_editor);
    keyRow->setContentsMargins({});
    keyRow->addWidget(caption);
    keyRow->addWidget(m_key, 1);
    keyRow->addWidget(clear);
    keyRow->addWidget(reset);
    auto* conflict = new QHBoxLayout;
    conflict->addWidget(m_message, 1);
    conflict->addWidget(m_take);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_list, 1);
    column->addWidget(m_editor);
    column->addLayout(conflict);
    column->addWidget(buttons);

    connect(m_list, &CommandList::currentChanged, this, &KeysDialog::refresh);
    connect(m_list, &CommandList::clicked, m_key, qOverload<>(&QWidget::setFocus));
    connect(m_list, &CommandList::entered, m_key, qOverload<>(&QWidget::setFocus));
    connect(m_key, &QKeySequenceEdit::editingFinished, this, [this] {
        if (const QKeySequence key = m_key->keySequence(); !key.isEmpty()) {
            m_key->clear();
            m_list->setFocus(); // Escape then closes the dialog, and is not taken as a key.
            propose({key});
        }
    });
    connect(clear, &QPushButton::clicked, this, [this] { bind({}); });
    connect(reset, &QPushButton::clicked, this,
            [this] { propose(m_keymap.defaultsOf(current())); });
    connect(m_take, &QPushButton::clicked, this, [this] { bind(m_proposed); });
    connect(resetAll, &QPushButton::clicked, this, [this] {
        m_keymap.resetAll();
        refresh();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
    m_list->setFocus();
}

QAction& KeysDialog::current() const
{
    return *m_commands.at(m_list->currentRow()).action;
}

void KeysDialog::propose(const QList<QKeySequence>& keys)
{
    m_proposed = keys;
    m_take->hide();
    for (const QKeySequence& key : keys) {
        if (const QString use = m_keymap.reservedFor(key, current()); !use.isEmpty()) {
            m_message->setText(tr("%1 is needed for %2.").arg(keysText({key}), use));
            return;
        }
        if (const QString conflicting = m_keymap.conflictFor(key, current());
            !conflicting.isEmpty()) {
            m_message->setText(
                tr("%1 is already the key of %2.").arg(keysText({key}), conflicting));
            m_take->show();
            return;
        }
    }
    bind(keys);
}

void KeysDialog::bind(const QList<QKeySequence>& keys)
{
    m_keymap.bind(current(), keys);
    refresh();
}

void KeysDialog::refresh()
{
    for (int row = 0; const MenuCommand& command : m_commands) {
        m_list->setKeys(row++, keysText(command.action->shortcuts()));
    }
    m_editor->setEnabled(m_list->currentRow() >= 0);
    m_message->setText(tr("Choose a command, then press its new key."));
    m_take->hide();
}

} // namespace roam::desktop
