#include "app/desktop/widgets/widgets.h"

#include "app/editor/support/icons.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace roam::desktop {

QVBoxLayout* scrollingLayout(QWidget* panel)
{
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(new QWidget);
    (new QVBoxLayout(panel))->addWidget(scroll);
    panel->layout()->setContentsMargins({});
    auto* content = new QVBoxLayout(scroll->widget());
    content->setContentsMargins(8, 4, 8, 8);
    return content;
}

QLabel* plainLabel(QPalette::ColorRole role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(role);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    return label;
}

QLabel* headingLabel(const QString& text)
{
    QLabel* label = plainLabel();
    QFont bold = label->font();
    bold.setBold(true);
    label->setFont(bold);
    label->setText(text);
    label->setContentsMargins(0, 8, 0, 0);
    return label;
}

QDockWidget* dockFor(QWidget* widget, const QString& name, const QString& title)
{
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setWidget(widget);
    return dock;
}

QToolButton* iconButton(const QString& name, const QString& icon, const QString& tip)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(editor::namedIcon(icon));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    return button;
}

QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

void showTitle(QWidget& window, QString title, bool isModified)
{
    // Qt would take "[*]" in a name for its own placeholder.
    window.setWindowTitle(title.replace("[*]", "[*][*]") + "[*] – Roamscope");
    window.setWindowModified(isModified);
}

} // namespace roam::desktop
