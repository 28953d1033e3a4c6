#include "app/desktop/panels/parameter_editor.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/widgets/file_dialogs.h"
#include "app/desktop/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QFileInfo>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace roam::desktop {
namespace {

QWidget* numberEditor(const Parameter& parameter, const OnEntered& enter)
{
    auto* box = new QDoubleSpinBox;
    box->setDecimals(parameter.decimals);
    box->setRange(parameter.min, parameter.max);
    box->setSuffix(parameter.unit.empty() ? QString() : " " + translated(parameter.unit));
    box->setKeyboardTracking(false);
    QObject::connect(box, &QDoubleSpinBox::valueChanged, box, enter);
    return box;
}

QWidget* choiceEditor(const Parameter& parameter, const OnEntered& enter)
{
    auto* box = new QComboBox;
    for (const Choice& choice : parameter.choices) {
        box->addItem(translated(choice.label), toQString(choice.id));
    }
    box->setMaxVisibleItems(20);
    QObject::connect(box, &QComboBox::activated, box,
                     [box, enter] { enter(box->currentData().toString().toStdString()); });
    return box;
}

QWidget* flagEditor(const OnEntered& enter)
{
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box, enter);
    return box;
}

QWidget* textEditor(const OnEntered& enter)
{
    auto* line = new QLineEdit;
    QObject::connect(line, &QLineEdit::editingFinished, line, [line, enter] {
        if (line->isModified()) {
            line->setModified(false);
            enter(line->text().toStdString());
        }
    });
    return line;
}

QWidget* fileEditor(const Parameter& parameter, const OnEntered& enter, QWidget* window)
{
    auto* button = new QPushButton;
    QObject::connect(button, &QPushButton::clicked, button,
                     [enter, window, title = translated(parameter.label),
                      filter = translated(parameter.fileFilter)] {
                         if (const QString path = askOpenPath(window, title, filter);
                             !path.isEmpty()) {
                             enter(path.toStdString());
                         }
                     });
    return button;
}

/// A button whose menu has a tick for each choice.
QWidget* multiChoiceEditor(const Parameter& parameter, const OnEntered& enter)
{
    auto* button = new QPushButton(withoutMnemonic(translated(parameter.label)));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    for (const Choice& choice : parameter.choices) {
        QAction* action = menu->addAction(withoutMnemonic(translated(choice.label)));
        action->setCheckable(true);
        action->setData(toQString(choice.id));
    }
    QObject::connect(menu, &QMenu::triggered, button, [menu, enter] {
        Value::List ticked;
        for (const QAction* action : menu->actions()) {
            if (action->isChecked()) {
                ticked.emplace_back(action->data().toString().toStdString());
            }
        }
        enter(ticked);
    });
    return button;
}

QWidget* swatchEditor(SwatchButton* button, const OnEntered& enter)
{
    QObject::connect(button, &SwatchButton::chosen, button,
                     [enter](const QString& value) { enter(value.toStdString()); });
    return button;
}

QWidget* editorOfKind(const Parameter& parameter, const OnEntered& enter, QWidget* window,
                      const SceneSource& scene)
{
    switch (parameter.kind) {
    case Parameter::Kind::Integer:
    case Parameter::Kind::Real: return numberEditor(parameter, enter);
    case Parameter::Kind::Choice: return choiceEditor(parameter, enter);
    case Parameter::Kind::MultiChoice: return multiChoiceEditor(parameter, enter);
    case Parameter::Kind::Flag: return flagEditor(enter);
    case Parameter::Kind::File: return fileEditor(parameter, enter, window);
    case Parameter::Kind::Colour:
        return swatchEditor(new ColourButton(translated(parameter.label), window), enter);
    case Parameter::Kind::Tile:
        return swatchEditor(new TileButton(translated(parameter.label), scene, window), enter);
    case Parameter::Kind::Text: break;
    }
    return textEditor(enter);
}

} // namespace

QWidget* makeParameterEditor(const Parameter& parameter, const OnEntered& onEntered,
                             QWidget* window, const SceneSource& scene)
{
    QWidget* widget = editorOfKind(parameter, onEntered, window, scene);
    widget->setAccessibleName(translated(parameter.label));
    widget->setToolTip(plainTip(translated(parameter.tip)));
    return widget;
}

void showParameterValue(QWidget* widget, const Value& value)
{
    const QSignalBlocker silent(widget);
    const QString text = value.isNull() ? QString() : toQString(value.text());
    if (auto* number = qobject_cast<QDoubleSpinBox*>(widget)) {
        number->setValue(value.number().value_or(0));
    } else if (auto* choice = qobject_cast<QComboBox*>(widget)) {
        choice->setCurrentIndex(choice->findData(text));
    } else if (auto* flag = qobject_cast<QCheckBox*>(widget)) {
        flag->setChecked(value == Value(true));
    } else if (auto* swatch = qobject_cast<SwatchButton*>(widget)) {
        swatch->setValue(text);
    } else if (auto* line = qobject_cast<QLineEdit*>(widget);
               line != nullptr && line->text() != text) {
        line->setText(text);
        line->setCursorPosition(0);
    } else if (const auto* ticked = value.as<Value::List>()) {
        for (QAction* action : qobject_cast<QPushButton*>(widget)->menu()->actions()) {
            action->setChecked(
                std::ranges::count(*ticked, Value(action->data().toString().toStdString())) > 0);
        }
    } else if (auto* file = qobject_cast<QPushButton*>(widget)) {
        file->setText(text.isEmpty() ? QCoreApplication::translate("ParameterEditor", "Choose…")
                                     : withoutMnemonic(QFileInfo(text).fileName()));
    }
}

bool haveSameEditor(const Parameter& a, const Parameter& b)
{
    const auto shape = [](const Parameter& parameter) {
        return std::tie(parameter.id, parameter.label, parameter.kind, parameter.unit,
                        parameter.min, parameter.max, parameter.choices);
    };
    return shape(a) == shape(b);
}

} // namespace roam::desktop
