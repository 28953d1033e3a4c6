#include "app/desktop/widgets/quick_view.h"

#include <QQmlComponent>
#include <QQuickWidget>

namespace roam::desktop {

QQuickWidget* makeQuickView(QQmlEngine& engine, const QString& name, const QVariantMap& properties)
{
    const QUrl url(QStringLiteral("qrc:/qt/qml/Roamscope/Views/%1.qml").arg(name));
    auto* view = new QQuickWidget(&engine, nullptr);
    view->setObjectName(name);
    view->setResizeMode(QQuickWidget::SizeRootObjectToView);
    view->setAcceptDrops(false);
    view->setFocusPolicy(Qt::ClickFocus); // Tab would go in and never come out.
    auto* component = new QQmlComponent(&engine, url, view);
    view->setContent(url, component, component->createWithInitialProperties(properties));
    return view;
}

} // namespace roam::desktop
