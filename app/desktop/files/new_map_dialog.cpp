#include "app/desktop/files/new_map_dialog.h"

#include "core/document/open.h"
#include "core/engine/modules.h"
#include "core/sim/player_commands.h"
#include "core/world/generator.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QRadioButton>
#include <QSpinBox>

namespace roam::desktop {
namespace {

enum Kind { City, TileWorld, Generated, Chart };

constexpr int usualSize = 128;

QSpinBox* sizeBox(const char* name)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(8, World::maxTilesAcross);
    box->setValue(usualSize);
    box->setSuffix(NewMapDialog::tr(" tiles"));
    return box;
}

/// Animals wake only round a player, who starts on the footing nearest the middle that a coarse
/// search finds. On open sea there is none yet.
Scenario withPlayer(Scenario scenario)
{
    constexpr int steps = 16;
    const TileRect map = scenario.scene.world.bounds();
    std::vector<Tile> places;
    for (const Tile step : TileRect{1, 1, steps - 1, steps - 1}) {
        places.push_back({map.width * step.x / steps, map.height * step.y / steps});
    }
    std::ranges::stable_sort(places, {}, [&](Tile place) {
        return std::abs(place.x - map.width / 2) + std::abs(place.y - map.height / 2);
    });
    for (const Tile place : places) {
        if (Command(TeleportPlayer{place}).applyTo(scenario.scene)) {
            break;
        }
    }
    return scenario;
}

} // namespace

NewMapDialog::NewMapDialog(QWidget* parent)
    : QDialog(parent),
      m_kinds(new QButtonGroup(this)),
      m_width(sizeBox("width")),
      m_height(sizeBox("height")),
      m_ground(new QComboBox),
      m_seed(new QSpinBox)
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
    addKind(Generated, "generated",
            tr("&Generated world: seas, lands, towns and wildlife from a seed"));
    addKind(Chart, "chart", tr("&Earth chart: a race on real coasts"));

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
    connect(m_kinds, &QButtonGroup::idToggled, this, [this](int kind, bool chosen) {
        for (QSpinBox* size : {m_width, m_height}) {
            const int ownSize = Generator::referenceTilesAcross;
            if (kind == Generated && size->value() == (chosen ? usualSize : ownSize)) {
                size->setValue(chosen ? ownSize : usualSize);
            }
        }
    });
    enableFields();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout->addRow(buttons);
}

void NewMapDialog::enableFields()
{
    const int kind = m_kinds->checkedId();
    m_width->setEnabled(kind != Chart);
    m_height->setEnabled(kind != Chart);
    m_ground->setEnabled(kind == City || kind == TileWorld);
    m_seed->setEnabled(kind == Generated);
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
    if (m_kinds->checkedId() == Generated) {
        return newGeneratedWorld(m_width->value(), m_height->value(), {"fauna", "streaming"},
                                 m_seed->value())
            .map(withPlayer);
    }
    std::vector<std::string> modules;
    for (const Module* module : allModules()) {
        modules.emplace_back(module->name());
    }
    return newTileWorld(m_width->value(), m_height->value(), modules, ground).map(withPlayer);
}

} // namespace roam::desktop
