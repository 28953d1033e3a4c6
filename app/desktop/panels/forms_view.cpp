#include "app/desktop/panels/forms_view.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/panels/parameter_editor.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/support/notices.h"
#include "app/editor/time/edit_dispatcher.h"
#include "app/editor/time/playback.h"
#include "core/engine/map_settings.h"

#include <QEvent>
#include <QFileInfo>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>

namespace roam::desktop {
namespace {

constexpr qsizetype longestUnwrappedLabel = 20;
constexpr int narrowestEditorPx = 90;

/// Words need more room than a narrow panel has beside their label.
bool needsOwnRow(const QWidget& editor, const Setting& setting)
{
    constexpr int widestListBesideLabelPx = 110;
    return setting.kind == Parameter::Kind::Text ||
           (setting.kind == Parameter::Kind::Choice &&
            editor.sizeHint().width() > widestListBesideLabelPx);
}

bool haveSameShape(const Form& a, const Form& b)
{
    return a.id == b.id && a.title == b.title && a.grid == b.grid &&
           std::ranges::equal(a.settings, b.settings, haveSameEditor) &&
           std::ranges::equal(a.buttons, b.buttons, {}, &Button::label, &Button::label);
}

} // namespace

FormsView::FormsView(editor::EditDispatcher& editDispatcher, const editor::Playback& playback,
                     editor::Notices& notices)
    : m_editDispatcher(editDispatcher), m_playback(playback), m_notices(notices)
{
    (new QVBoxLayout(this))->setContentsMargins({});
    connect(&editDispatcher, &editor::EditDispatcher::modeChanged, this, &FormsView::outdated);
}

void FormsView::showSettingsOf(EntityId entity)
{
    setForms(entity ? m_editDispatcher.forms(entity) : std::vector<Form>());
}

void FormsView::showMapSettings()
{
    std::vector<Form> forms = mapSettingsForms(m_editDispatcher.scene(EditMode::Design));
    std::ranges::for_each(forms, [](Form& form) { form.isDesignOnly = true; });
    // The buttons that add and remove modules come last.
    std::ranges::move(m_editDispatcher.forms({}), std::inserter(forms, forms.end() - 1));
    setForms(std::move(forms));
}

void FormsView::setForms(std::vector<Form> forms)
{
    const bool sameShape = std::ranges::equal(forms, m_forms, haveSameShape);
    const bool hasGrown = forms.size() > m_forms.size();
    m_forms = std::move(forms);
    if (!sameShape) {
        rebuild();
        // A form that a button adds, such as that of an order, comes last and may be out of sight.
        if (std::exchange(m_wasButtonPressed, false) && hasGrown && !m_editors.empty()) {
            scrollTo(*m_editors.back().widget);
        }
    }
    showValues(!m_playback.isPlaying());
}

bool FormsView::eventFilter(QObject* watched, QEvent* event)
{
    // Scrolling the panel must not change whatever passes under the pointer.
    if (event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus()) {
        event->ignore();
        return true;
    }
    if (const auto* key =
            event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
        key != nullptr && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter)) {
        // The signal is queued so that the field handles the key first.
        QMetaObject::invokeMethod(this, &FormsView::typingEnded, Qt::QueuedConnection);
    }
    return false;
}

void FormsView::rebuild()
{
    for (const Editor& editor : m_editors) {
        editor.widget->disconnect(editor.widget);
    }
    m_editors.clear();
    if (m_content != nullptr) {
        m_content->hide();
        m_content->deleteLater();
    }
    m_content = new QWidget;
    auto* rows = new QFormLayout(m_content);
    rows->setContentsMargins({});
    rows->setVerticalSpacing(4);
    rows->setRowWrapPolicy(QFormLayout::WrapLongRows);
    rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);

    for (std::size_t f = 0; f < m_forms.size(); ++f) {
        const Form& form = m_forms[f];
        rows->addRow(headingLabel(translated(form.title)));
        for (std::size_t s = 0; s < (form.grid ? form.grid->first : form.settings.size()); ++s) {
            QLabel* label = plainLabel();
            label->setText(translated(form.settings[s].label));
            label->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
            label->setWordWrap(label->text().size() > longestUnwrappedLabel);
            QWidget* editor = m_editors.emplace_back(Editor{f, s, makeEditor(f, s)}).widget;
            if (needsOwnRow(*editor, form.settings[s])) {
                rows->addRow(label);
                rows->addRow(editor);
            } else {
                rows->addRow(label, editor);
            }
        }
        if (form.grid) {
            rows->addRow(makeGrid(f));
        }
        for (std::size_t b = 0; b < form.buttons.size(); ++b) {
            rows->addRow(makeButton(f, b));
        }
    }
    layout()->addWidget(m_content);
    m_content->show();
}

QWidget* FormsView::makeGrid(std::size_t form)
{
    const auto& [first, columns] = *m_forms[form].grid;
    auto* table = new QWidget;
    auto* cells = new QGridLayout(table);
    cells->setContentsMargins({});
    cells->setHorizontalSpacing(6);
    cells->setVerticalSpacing(2);
    for (int column = 0; column < std::ssize(columns); ++column) {
        QLabel* heading = plainLabel(QPalette::PlaceholderText);
        heading->setText(translated(columns[column]));
        heading->setWordWrap(false);
        cells->addWidget(heading, 0, column);
    }
    cells->setColumnStretch(0, 1);
    for (std::size_t s = first; s < m_forms[form].settings.size(); ++s) {
        QWidget* editor = m_editors.emplace_back(Editor{form, s, makeEditor(form, s)}).widget;
        editor->setMinimumWidth(editor->inherits("QCheckBox") ? 0 : narrowestEditorPx / 2);
        if (auto* number = qobject_cast<QDoubleSpinBox*>(editor)) {
            number->setButtonSymbols(QAbstractSpinBox::NoButtons);
            number->setSuffix({});
        }
        cells->addWidget(editor, static_cast<int>(1 + (s - first) / columns.size()),
                         static_cast<int>((s - first) % columns.size()));
    }
    return table;
}

QWidget* FormsView::makeButton(std::size_t form, std::size_t button)
{
    const Message& label = m_forms[form].buttons[button].label;
    auto* widget = new QPushButton(withoutMnemonic(translated(label)));
    widget->setObjectName(toQString(m_forms[form].id + "." + label.english()));
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(widget, &QPushButton::clicked, this, [this, form, button] {
        m_wasButtonPressed = m_editDispatcher.apply(
            Command(m_forms[form].buttons[button].command),
            m_forms[form].isDesignOnly ? EditMode::Design : m_editDispatcher.modeFor());
    });
    return widget;
}

/// Scrolls to `widget` as soon as the panel has grown to hold it.
void FormsView::scrollTo(QWidget& widget) const
{
    for (QWidget* outer = parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer)) {
            connect(
                area->verticalScrollBar(), &QScrollBar::rangeChanged, &widget,
                [area, &widget] { area->ensureWidgetVisible(&widget); }, Qt::SingleShotConnection);
        }
    }
}

QWidget* FormsView::makeEditor(std::size_t form, std::size_t setting)
{
    const Setting& shown = m_forms[form].settings[setting];
    QWidget* widget = makeParameterEditor(
        shown, [this, form, setting](const Value& value) { enter(form, setting, value); }, window(),
        [this]() -> const Scene& { return m_editDispatcher.scene(EditMode::Design); });
    widget->setObjectName(toQString(m_forms[form].id + "." + shown.id));
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    widget->setMinimumWidth(narrowestEditorPx);
    widget->setFocusPolicy(Qt::StrongFocus);
    widget->installEventFilter(this);
    return widget;
}

void FormsView::enter(std::size_t form, std::size_t setting, const Value& value)
{
    const Setting& entered = m_forms[form].settings[setting];
    const EditMode mode = m_forms[form].isDesignOnly ? EditMode::Design
                                                     : m_editDispatcher.modeFor(entered.alwaysLive);
    const Result<Command> command = entered.change(value);
    if (!command) {
        m_notices.post(translated(command.error()));
    }
    const bool isFile = entered.kind == Parameter::Kind::File; // The edit replaces the setting.
    if (!command || !m_editDispatcher.apply(*command, mode)) {
        showValues(true);
    } else if (isFile) {
        m_notices.post(tr("Imported %1").arg(QFileInfo(toQString(value.text())).fileName()));
    }
}

void FormsView::showValues(bool evenFocused)
{
    for (const auto& [form, setting, widget] : m_editors) {
        const auto* line = widget->findChild<QLineEdit*>();
        const bool beingTyped =
            widget->hasFocus() && (line != nullptr ? line : widget)->property("modified").toBool();
        if (!widget->hasFocus() || (evenFocused && !beingTyped)) {
            showParameterValue(widget, m_forms[form].settings[setting].value);
        }
    }
}

} // namespace roam::desktop
