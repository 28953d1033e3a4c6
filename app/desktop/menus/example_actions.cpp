#include "app/desktop/menus/example_actions.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/files/document_controller.h"
#include "app/desktop/files/examples.h"
#include "app/desktop/widgets/theme.h"
#include "app/editor/document/document.h"
#include "app/editor/quick/window_actions.h"
#include "app/editor/support/notices.h"
#include "core/document/open.h"
#include "core/engine/modules.h"
#include "core/engine/new_map.h"

namespace roam::desktop {
namespace {

constexpr int pictureWidthPx = 56;

QString fileOf(const std::string& example)
{
    return toQString(examplePrefix) + toQString(example);
}

void illustrate(QAction& action, const std::string& example, const QString& description)
{
    action.setIcon(QIcon(":/pictures/" + toQString(example) + ".png"));
    action.setWhatsThis(description);
    action.setToolTip(plainTip(description));
}

} // namespace

ExampleActions::ExampleActions(QMenu& menu, editor::Document& document, editor::Notices& notices,
                               DocumentController& controller, editor::WindowActions& actions)
    : ActionSet(menu, actions),
      m_document(document),
      m_notices(notices),
      m_controller(controller),
      m_open(*actions.open)
{
    QMenu* examples = addPictureMenu(tr("Open e&xample"));
    for (const std::string& name : exampleNames()) {
        const QString file = fileOf(name);
        const std::string english = toQString(name).replace('-', ' ').toStdString();
        QAction* action = add(
            {file, translated(lookUp(name, english).capitalized())},
            [this, file] { m_controller.open(file); }, examples);
        illustrate(*action, name, exampleNote(file));
        actions.examples << QVariant::fromValue(action);
    }
    QMenu* jobs = addPictureMenu(tr("Start a &job"));
    for (const Module* module : simulationModules(document.registry())) {
        for (const Job& job : module->jobs(document.registry())) {
            QAction* action = add(
                {"job." + toQString(job.id), translated(job.title)}, [this, job] { start(job); },
                jobs);
            illustrate(*action, job.example, translated(job.text));
            actions.jobs << QVariant::fromValue(action);
        }
    }
    actions.welcome = addToggle({"file.welcome", tr("&Welcome card")}, [](bool) {});
    connect(&document, &editor::Document::replaced, this,
            [&actions] { actions.welcome->setChecked(false); });
}

QMenu* ExampleActions::addPictureMenu(const QString& title)
{
    QMenu* pictures = menu().addMenu(title);
    pictures->setProperty(iconSizeProperty, pictureWidthPx);
    pictures->setToolTipsVisible(true);
    return pictures;
}

void ExampleActions::start(const Job& job)
{
    const std::vector<MapTemplate> templates = mapTemplates(m_document.registry());
    const auto kind = std::ranges::find(templates, job.mapTemplate, &MapTemplate::id);
    if (job.opensFile) {
        m_open.trigger();
    } else if (kind == templates.end()) {
        m_controller.open(fileOf(job.example));
    } else if (m_controller.mayDiscard()) {
        Result<Scenario> made = newMap(m_document.registry(), *kind, {});
        if (made) {
            m_document.replace(std::move(*made));
        }
        m_notices.post(made ? translated(job.text) : translated(made.error()));
    }
}

} // namespace roam::desktop
