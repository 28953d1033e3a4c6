#include "app/desktop/progress.h"

#include "app/desktop/panel.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>

#include <future>

namespace roam::desktop {
namespace {

using namespace std::chrono_literals;

constexpr auto unnoticedWait = 200ms;
constexpr int progressWidthPx = 380;

class BusyDialog final : public QDialog {
public:
    BusyDialog(QWidget* window, const QString& activity) : QDialog(window)
    {
        setObjectName("progress");
        setWindowFlag(Qt::WindowCloseButtonHint, false);
        setMinimumWidth(progressWidthPx);
        QLabel* label = plainLabel();
        label->setText(activity);
        auto* bar = new QProgressBar;
        bar->setRange(0, 0);
        bar->setTextVisible(false);
        bar->setAccessibleName(activity);
        auto* column = new QVBoxLayout(this);
        column->addWidget(label);
        column->addWidget(bar);
    }

    void reject() override {} // The work cannot be stopped.
};

} // namespace

void withProgress(QWidget* window, const QString& activity, const std::function<void()>& work)
{
    std::future<void> done = std::async(std::launch::async, work);
    if (done.wait_for(unnoticedWait) != std::future_status::ready) {
        BusyDialog dialog(window, activity);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            if (done.wait_for(0ms) == std::future_status::ready) {
                dialog.accept();
            }
        });
        poll.start(20ms);
        dialog.exec();
    }
    done.get();
}

} // namespace roam::desktop
