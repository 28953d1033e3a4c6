#include "app/desktop/tiled/object_page.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/tiled/role_buttons.h"
#include "app/desktop/widgets/widgets.h"
#include "core/modules/tiled/level.h"
#include "core/modules/tiled/object_views.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeView>

namespace roam::desktop {
namespace {

using tiled::ObjectRole;

QString totalsOf(const tiled::ObjectPlan& plan)
{
    int animals = 0;
    for (const Spawn& spawn : plan.spawns()) {
        animals += spawn.count;
    }
    const auto walls =
        std::ranges::count(plan.objects(), ObjectRole::Wall, &tiled::ObjectPlan::Object::role);
    std::vector lines{
        join(std::array{plural("%n wall(s)", walls), plural("%n animal(s)", animals),
                        plan.playerStart() ? msg("a player") : msg("no start for the player")})};
    std::ranges::copy(plan.warnings(), std::back_inserter(lines));
    return translated(join(lines, verbatim("\n")));
}

} // namespace

ObjectPage::ObjectPage()
    : m_view(new QTreeView),
      m_totals(plainLabel(QPalette::PlaceholderText)),
      m_guesses(new QCheckBox(tr("Guess")))
{
    m_view->setObjectName("tiled.objects");
    m_view->setAccessibleName(tr("The map's objects, by class, layer, property and name"));
    m_view->setModel(&m_groups);
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setHeaderHidden(true);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(ObjectGroupModel::Name, QHeaderView::Stretch);
    m_view->header()->setSectionResizeMode(ObjectGroupModel::GivenRole,
                                           QHeaderView::ResizeToContents);
    m_totals->setObjectName("tiled.objectTotals");
    m_guesses->setObjectName("tiled.guess");
    m_guesses->setToolTip(
        tr("Guess the roles that you have not given from names such as \"collision\", "
           "\"spawn\" and \"player\". A guess has a question mark."));

    QGridLayout* buttons = roleButtonGrid();
    for (const ObjectRole role : {ObjectRole::Wall, ObjectRole::Spawn, ObjectRole::Player,
                                  ObjectRole::Ignored, ObjectRole::None}) {
        m_buttons[role] = addRoleButton(*buttons, "tiled.objectRole." + toQString(nameOf(role)),
                                        roleLabel(role), roleIcon(role), tiled::meaningOf(role));
        connect(m_buttons[role], &QToolButton::clicked, this, [this, role] { giveRole(role); });
    }
    buttons->addWidget(m_guesses, 1, 2, Qt::AlignCenter);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(m_totals);
    column->addWidget(m_view, 1);
    column->addLayout(buttons);

    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ObjectPage::enableButtons);
    connect(m_guesses, &QCheckBox::clicked, this,
            [this](bool guesses) { Q_EMIT editRequested(tiled::GuessObjectRoles{guesses}); });
}

void ObjectPage::setDesign(const tiled::Design* design)
{
    const auto plan = design != nullptr ? design->objects : nullptr;
    if (std::exchange(m_plan, plan) == plan) {
        return;
    }
    const std::vector<tiled::ObjectPlan::Group> before = m_groups.rows();
    m_groups.setPlan(plan.get());
    const auto key = &tiled::ObjectPlan::Group::key;
    if (!std::ranges::equal(before, m_groups.rows(), {}, key, key)) {
        m_view->clearSelection();
    }
    m_totals->setText(isEmpty() ? tr("The map has no objects.") : totalsOf(*plan));
    m_guesses->setChecked(plan && plan->choices().guesses);
    enableButtons();
}

std::vector<tiled::ObjectPlan::Group> ObjectPage::chosenGroups() const
{
    std::vector<tiled::ObjectPlan::Group> groups;
    for (const QModelIndex& index : m_view->selectionModel()->selectedRows()) {
        groups.push_back(m_groups.rows()[index.row()]);
    }
    return groups;
}

void ObjectPage::enableButtons()
{
    const std::vector<tiled::ObjectPlan::Group> groups = chosenGroups();
    for (const auto& [role, button] : m_buttons) {
        button->setEnabled(std::ranges::any_of(groups, [wanted = role](const auto& group) {
            return group.role != wanted || group.isGuessed;
        }));
    }
}

void ObjectPage::giveRole(ObjectRole role)
{
    tiled::SetObjectRole edit;
    for (const tiled::ObjectPlan::Group& group : chosenGroups()) {
        edit.rules.push_back({group.key, role});
    }
    Q_EMIT editRequested(edit);
}

} // namespace roam::desktop
