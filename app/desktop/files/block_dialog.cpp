#include "app/desktop/files/block_dialog.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/files/sign_list.h"
#include "app/desktop/files/sketch_view.h"
#include "app/desktop/widgets/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTextEdit>

namespace roam::desktop {
namespace {

constexpr auto signAnswersKey = "signs";

void rememberAnswers(const SignAnswers& answers)
{
    QVariantMap saved;
    for (const auto& [key, choice] : answers) {
        saved[toQString(key)] = toQString(choice);
    }
    QSettings().setValue(signAnswersKey, saved);
}

/// In characters: enough to line up the cells of a sheet.
int tabWidthFor(const QString& text)
{
    constexpr qsizetype widest = 12;
    qsizetype longest = 1;
    for (const QStringView line : qTokenize(text, u'\n')) {
        for (const QStringView cell : qTokenize(line.left(line.lastIndexOf('\t') + 1), u'\t')) {
            longest = std::max(longest, cell.size());
        }
    }
    return static_cast<int>(std::min(longest, widest) + 1);
}

void showAsList(QTextEdit& box, const QStringList& items)
{
    box.setPlainText(items.join('\n'));
    box.document()->setIndentWidth(16);
    QTextCursor all(box.document());
    all.select(QTextCursor::Document);
    QTextBlockFormat spaced;
    spaced.setBottomMargin(3);
    all.mergeBlockFormat(spaced);
    all.createList(QTextListFormat::ListDisc);
}

QLayout* headingWith(const QString& heading, QWidget* beside)
{
    auto* row = new QHBoxLayout;
    QLabel* label = headingLabel(heading);
    label->setWordWrap(false);
    row->addWidget(label);
    row->addStretch();
    row->addWidget(beside);
    return row;
}

} // namespace

SignAnswers rememberedAnswers()
{
    SignAnswers answers;
    const QVariantMap saved = QSettings().value(signAnswersKey).toMap();
    for (auto each = saved.begin(); each != saved.end(); ++each) {
        answers[each.key().toStdString()] = each.value().toString().toStdString();
    }
    return answers;
}

BlockDialog::BlockDialog(const Clipboard& clipboard, Scene scene, TextPages pages,
                         const QString& title, const QString& verb, QWidget* parent)
    : QDialog(parent),
      m_clipboard(clipboard),
      m_scene(std::move(scene)),
      m_pages(std::move(pages)),
      m_source(new QPlainTextEdit),
      m_sketch(new SketchView),
      m_summary(plainLabel()),
      m_notes(new QTextEdit),
      m_signs(new SignList(clipboard.signChoices(m_scene)))
{
    setObjectName("block");
    setWindowTitle(title);
    m_source->setObjectName("block.source");
    m_source->setAccessibleName(tr("The text"));
    m_source->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_source->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_source->setTabChangesFocus(true);
    m_source->setPlaceholderText(tr("Paste or type a block here"));
    m_sketch->setObjectName("block.sketch");
    m_summary->setObjectName("block.summary");
    m_summary->setWordWrap(false);
    m_summary->setAlignment(Qt::AlignRight | Qt::AlignBottom);
    m_notes->setObjectName("block.notes");
    m_notes->setAccessibleName(tr("How it was read"));
    m_notes->setReadOnly(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("block.accept");
    m_accept->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->addLayout(headingWith(tr("The text"), makeSheetChoice()), 0, 0);
    grid->addLayout(headingWith(tr("The block"), m_summary), 0, 1);
    grid->addWidget(m_source, 1, 0);
    grid->addWidget(m_sketch, 1, 1);
    grid->addWidget(headingLabel(tr("What each sign means")), 2, 0);
    grid->addWidget(headingLabel(tr("How it was read")), 2, 1);
    grid->addWidget(m_signs, 3, 0);
    grid->addWidget(m_notes, 3, 1);
    grid->addWidget(buttons, 4, 0, 1, 2);
    grid->setRowStretch(1, 3);
    grid->setRowStretch(3, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    resize(1040, 660);

    connect(m_source, &QPlainTextEdit::textChanged, this, &BlockDialog::readAgain);
    connect(m_signs, &SignList::answered, this, [this](const QString& key, const QString& choice) {
        m_answers.erase(key.toStdString());
        if (!choice.isEmpty()) {
            m_answers[key.toStdString()] = choice.toStdString();
        }
        readAgain();
    });
    showPage(static_cast<int>(m_pages.likeliest));
    (m_accept->isEnabled() ? static_cast<QWidget*>(m_accept) : m_source)->setFocus();
}

std::optional<TextReading> BlockDialog::ask()
{
    if (exec() != Accepted || !m_reading) {
        return std::nullopt;
    }
    std::erase_if(m_answers, [](const auto& answer) {
        return answer.first.starts_with(SignReading::onceOnly);
    });
    if (m_answers != m_remembered) {
        rememberAnswers(m_answers);
    }
    return *m_reading;
}

void BlockDialog::keyPressEvent(QKeyEvent* event)
{
    // Return in a sign's box gives that answer, and there may be more to give.
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isReturn || !m_signs->isAncestorOf(focusWidget())) {
        QDialog::keyPressEvent(event);
    }
}

QWidget* BlockDialog::makeSheetChoice()
{
    auto* sheets = new QComboBox(this);
    sheets->setObjectName("block.sheet");
    sheets->setAccessibleName(tr("Sheet"));
    sheets->setMaximumWidth(300);
    for (const TextPages::Page& page : m_pages.pages) {
        sheets->addItem(tr("Sheet: %1").arg(toQString(page.name)));
    }
    sheets->setCurrentIndex(static_cast<int>(m_pages.likeliest));
    sheets->setHidden(m_pages.pages.size() < 2);
    connect(sheets, &QComboBox::currentIndexChanged, this, &BlockDialog::showPage);
    return sheets;
}

void BlockDialog::showPage(int index)
{
    // A text box takes seconds to hold more, and no block is so long.
    constexpr std::size_t mostBytes = 5 << 20;
    const std::string& text = m_pages.pages[index].text;
    m_source->setPlainText(text.size() <= mostBytes ? toQString(text) : QString());
    readAgain();
    if (text.size() > mostBytes) {
        m_notes->setPlainText(tr("The text is too long to be shown here."));
    }
}

void BlockDialog::readAgain()
{
    const QString text = m_source->toPlainText();
    m_source->setTabStopDistance(QFontMetricsF(m_source->font()).horizontalAdvance('x') *
                                 tabWidthFor(text));
    m_reading = m_clipboard.read(m_scene, text.toStdString(), m_answers);
    m_accept->setEnabled(m_reading && !m_reading->isEmpty);
    m_sketch->setSketch(m_reading ? m_reading->sketch : Sketch());
    m_summary->setText(m_reading ? translated(m_reading->summary) : QString());
    m_signs->setSigns(m_reading ? m_reading->signs : std::vector<SignReading>(), m_remembered);
    if (!m_reading) {
        m_notes->setPlainText(
            text.trimmed().isEmpty()
                ? tr("Copy a block from a forum or a spreadsheet, and paste it on the left. It may "
                     "be letters or words, with a legend, a title and code tags.")
                : tr("No block was found: %1").arg(translated(m_reading.error())));
        return;
    }
    QStringList lines;
    for (const std::vector<Message>& notes :
         {m_pages.notes, m_reading->notes, m_reading->clipping->pasteNotes(m_scene)}) {
        for (const Message& note : notes) {
            lines << translated(note.capitalized());
        }
    }
    if (lines.isEmpty()) {
        lines << tr("It is exact layout text, and nothing was guessed.");
    }
    showAsList(*m_notes, lines);
}

} // namespace roam::desktop
