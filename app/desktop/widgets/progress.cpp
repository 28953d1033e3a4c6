#include "app/desktop/widgets/progress.h"

#include "app/desktop/widgets/widgets.h"
#include "core/base/thread_pool.h"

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
        m_bar->setRange(0, stepsAcross);
        m_bar->setTextVisible(false);
        m_bar->setAccessibleName(activity);
        auto* column = new QVBoxLayout(this);
        column->addWidget(label);
        column->addWidget(m_bar);
    }

    void reject() override {} // The work cannot be stopped.

    /// The bar fills, then drains. A busy QProgressBar would do, but Qt 6.4 warns that its
    /// animation driver "is not running" when one goes just before the docks are laid out.
    void advance()
    {
        m_step = (m_step + 1) % (2 * stepsAcross);
        m_bar->setInvertedAppearance(m_step > stepsAcross);
        m_bar->setValue(stepsAcross - std::abs(stepsAcross - m_step));
    }

private:
    static constexpr int stepsAcross = 40;

    QProgressBar* m_bar = new QProgressBar;
    int m_step = 0;
};

} // namespace

Status waitWithProgress(QWidget* window, const QString& activity,
                        const std::function<Status()>& work)
{
    const auto task =
        std::make_shared<std::packaged_task<Status()>>([work] { return catchExceptions(work); });
    std::future<Status> done = task->get_future();
    runOnThreadPool([task] { (*task)(); });
    if (done.wait_for(unnoticedWait) != std::future_status::ready) {
        BusyDialog dialog(window, activity);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            dialog.advance();
            if (done.wait_for(0ms) == std::future_status::ready) {
                dialog.accept();
            }
        });
        poll.start(20ms);
        dialog.exec();
    }
    return done.get();
}

} // namespace roam::desktop
