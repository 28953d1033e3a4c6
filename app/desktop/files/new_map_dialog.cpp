#include "app/desktop/files/new_map_dialog.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "core/world/generator.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QRadioButton>
#include <QSpinBox>

namespace roam::desktop {
namespace {

using MapGround = MapTemplate::Ground;

QSpinBox* sizeBox(const char* name)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(8, World::maxTilesAcross);
    box->setValue(NewMapOptions().width);
    box->setSuffix(NewMapDialog::tr(" tiles"));
    return box;
}

} // namespace

NewMapDialog::NewMapDialog(const Registry& registry, QWidget* parent)
    : QDialog(parent),
      m_registry(registry),
      m_templates(mapTemplates(registry)),
      m_kinds(new QButtonGroup(this)),
      m_width(sizeBox("width")),
      m_height(sizeBox("height")),
      m_ground(new QComboBox),
      m_seed(new QSpinBox)
{
    setWindowTitle(tr("New map"));
    auto* layout = new QFormLayout(this);
    for (int index = 0; const MapTemplate& kind : m_templates) {
        auto* button = new QRadioButton(translated(kind.label));
        button->setObjectName(toQString(kind.id));
        button->setChecked(index == 0);
        m_kinds->addButton(button, index++);
        layout->addRow(button);
    }

    m_ground->addItem(tr("Grass"), static_cast<int>(Land::Grass));
    m_ground->addItem(tr("Open sea"), static_cast<int>(Land::DeepWater));
    layout->addRow(tr("Width"), m_width);
    layout->addRow(tr("Height"), m_height);
    layout->addRow(tr("Ground"), m_ground);
    m_seed->setObjectName("seed");
    m_seed->setRange(0, std::numeric_limits<int>::max());
    m_seed->setValue(1);
    layout->addRow(tr("Seed"), m_seed);
    connect(m_kinds, &QButtonGroup::idClicked, this, &NewMapDialog::enableFields);
    connect(m_kinds, &QButtonGroup::idToggled, this, [this](int kind, bool isChosen) {
        for (QSpinBox* size : {m_width, m_height}) {
            const int ownSize = Generator::referenceTilesAcross;
            if (m_templates[kind].ground == MapGround::Generated &&
                size->value() == (isChosen ? NewMapOptions().width : ownSize)) {
                size->setValue(isChosen ? ownSize : NewMapOptions().width);
            }
        }
    });
    enableFields();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout->addRow(buttons);
}

const MapTemplate& NewMapDialog::chosen() const
{
    return m_templates[m_kinds->checkedId()];
}

void NewMapDialog::enableFields()
{
    const MapGround ground = chosen().ground;
    m_width->setEnabled(ground != MapGround::Chart);
    m_height->setEnabled(ground != MapGround::Chart);
    m_ground->setEnabled(ground == MapGround::Uniform);
    m_seed->setEnabled(ground == MapGround::Generated);
}

Result<Scenario> NewMapDialog::scenario() const
{
    return newMap(m_registry, chosen(),
                  {m_width->value(), m_height->value(),
                   static_cast<Land>(m_ground->currentData().toInt()), m_seed->value()});
}

} // namespace roam::desktop
