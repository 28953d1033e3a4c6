#include "app/desktop/new_map_dialog.h"

#include "core/engine/modules.h"
#include "core/formats/open.h"
#include "core/sim/player_commands.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QRadioButton>
#include <QSpinBox>

namespace roam::desktop {
namespace {

enum Kind { City, TileWorld, Chart };

constexpr int usualSize = 128;

QSpinBox* sizeBox(const char* name)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(8, World::mostTilesAcross);
    box->setValue(usualSize);
    box->setSuffix(NewMapDialog::tr(" tiles"));
    return box;
}

} // namespace

NewMapDialog::NewMapDialog(QWidget* parent)
    : QDialog(parent),
      m_kinds(new QButtonGroup(this)),
      m_width(sizeBox("width")),
      m_height(sizeBox("height")),
      m_ground(new QComboBox)
{
    setWindowTitle(tr("New map"));
    auto* layout = new QFormLayout(this);
    const auto addKind = [&](Kind kind, const char* name, const QString& text) {
        auto* button = new QRadioButton(text);
        button->setObjectName(name);
        button->setChecked(kind == City);
        m_kinds->addButton(button, kind);
        layout->addRow(button);
    };
    addKind(City, "city", tr("&City: roads, buildings and their walkers"));
    addKind(TileWorld, "world", tr("&World: a city, boats and animals on one map"));
    addKind(Chart, "chart", tr("&Earth chart: a race on real coasts"));

    m_ground->addItem(tr("Grass"), static_cast<int>(Land::Grass));
    m_ground->addItem(tr("Open sea"), static_cast<int>(Land::DeepWater));
    layout->addRow(tr("Width"), m_width);
    layout->addRow(tr("Height"), m_height);
    layout->addRow(tr("Ground"), m_ground);
    connect(m_kinds, &QButtonGroup::idClicked, this, [this](int kind) {
        for (QWidget* field : std::initializer_list<QWidget*>{m_width, m_height, m_ground}) {
            field->setEnabled(kind != Chart);
        }
    });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout->addRow(buttons);
}

Result<Scenario> NewMapDialog::scenario() const
{
    if (m_kinds->checkedId() == Chart) {
        return newChart();
    }
    const auto ground = static_cast<Land>(m_ground->currentData().toInt());
    if (m_kinds->checkedId() == City) {
        return newTileWorld(m_width->value(), m_height->value(), {"city"}, ground);
    }
    std::vector<std::string> modules;
    for (const Module* module : allModules()) {
        modules.emplace_back(module->name());
    }
    return newTileWorld(m_width->value(), m_height->value(), modules, ground)
        .map([](Scenario&& world) {
            // Animals wake only round a player. On open sea there is nowhere to stand yet.
            Command(TeleportPlayer{Tile::containing(world.scene.world.bounds().box().centre())})
                .applyTo(world.scene);
            return std::move(world);
        });
}

} // namespace roam::desktop
