#include "core/base/random.h"
#include "core/engine/entities.h"
#include "core/modules/tiled/level.h"
#include "core/modules/tiled/object_views.h"
#include "tests/support/built_in.h"
#include "tests/support/herds.h"
#include "tests/support/tiled_maps.h"

#include <complex>
#include <numbers>

using namespace roam;
using namespace roam::test;
using tiled::ObjectRole;
using GroupBy = tiled::ObjectGroup::By;

class TestTiledObjects : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QStringList m_warnings;

    Scene opened(const QByteArray& map)
    {
        m_warnings.clear();
        m_scratch.write("tiles.png", "");
        return must(openScenario(m_scratch.write("map.tmx", map), collectInto(m_warnings))).scene;
    }

    static void giveRole(Scene& scene, GroupBy by, const std::string& name, ObjectRole role)
    {
        QVERIFY(Command(tiled::SetObjectRole{{{{by, name}, role}}}).applyTo(scene));
    }

private Q_SLOTS:
    void theSharedCasesGiveWhatTheySay()
    {
        ROAM_SHARED_FILE(collision, "../cases/tiled/object-collision.tmx");
        QCOMPARE(groundText(must(openScenario(collision)).scene.world),
                 QString("......#.....").repeated(8));
        const Scene spawns =
            must(openScenario(sharedFile("../cases/tiled/spawn-objects.tmx"))).scene;
        QCOMPARE(herdLines(spawns), QStringList{"6 rabbit at 3, 2"});
        QCOMPARE(playerPlace(spawns), "10, 6");
        const Scene both = must(openScenario(sharedFile("../cases/tiled/two.world"))).scene;
        QCOMPARE(groundText(both.world), QString("..................#.....").repeated(8));
    }

    void rolesAreGuessedFromTheUsualNames_data()
    {
        QTest::addColumn<QByteArray>("layer");
        QTest::addColumn<QByteArray>("object");
        QTest::addColumn<QString>("role");
        const auto row = [](const QByteArray& layer, const QByteArray& object, const char* role) {
            QTest::newRow((layer + ' ' + object).constData()) << layer << object << role;
        };
        const auto property = [&](const QByteArray& attributes, const char* role) {
            row("a", "><properties><property " + attributes + "/></properties>", role);
        };
        row("Collisions", ">", "wall");
        row("WALLS", ">", "wall");
        row("NoCollision", ">", "none");
        row("a", "type='InvisibleWall'>", "wall");
        row("a", "class='wall_torch'>", "none");
        row("a", "name='Door in the north wall'>", "none");
        row("Enemies", ">", "spawn");
        row("Enemy paths", ">", "none");
        row("Collisions", "type='WolfSpawner'>", "spawn");
        row("a", "type='spawn' name='Player 1'>", "player");
        row("Spawns", "type='PlayerStart'>", "player");
        row("a", "name='Player house'>", "none");
        property("name='collides' type='bool' value='true'", "wall");
        property("name='collides' type='bool' value='false'", "none");
        property("name='Walkable' value='0'", "wall");
        property("name='spawn_type' value='maggot'", "spawn");
        property("name='type' value='spawn'", "spawn");
    }
    void rolesAreGuessedFromTheUsualNames()
    {
        QFETCH(const QByteArray, layer);
        QFETCH(const QByteArray, object);
        const Scene scene =
            opened(tmx(2, 2, objectLayer(layer, "<object x='4' y='4' " + object + "</object>")));
        QTEST(asQString(nameOf(tiled::designOf(scene)->objects->objects().at(0).role)), "role");
    }

    void wallsOfEveryShapeBlock_data()
    {
        QTest::addColumn<QByteArray>("layer");
        QTest::addColumn<QString>("ground");
        const auto row = [](const char* name, const QByteArray& object, QString ground,
                            const QByteArray& more = {}) {
            QTest::newRow(name) << objectLayer("Walls", "<object " + object + "</object>", more)
                                << ground.remove(' ');
        };
        row("sloppy", "x='7' y='9' width='18' height='8'>", ".... .##. .... ....");
        row("thin", "x='9' y='0' width='1' height='32'>", ".#.. .#.. .#.. .#..");
        row("tiny", "x='17' y='1' width='2' height='2'>", "..#. .... .... ....");
        row("turned", "x='16' y='0' width='24' height='8' rotation='90'>", ".#.. .#.. .#.. ....");
        row("ellipse", "x='0' y='0' width='32' height='32'><ellipse/>", ".##. #### #### .##.");
        row("polyline", "x='0' y='10'><polyline points='0,0 22,0 22,22'/>", ".... ###. ..#. ..#.");
        row("offset", "x='0' y='0' width='8' height='8'>", ".... .... .#.. ....",
            "offsetx='8' offsety='16'");
        row("hidden", "x='0' y='0' width='8' height='8'>", "#... .... .... ....", "visible='0'");
        row("off the map", "x='-999' y='24' width='1e9' height='1e9'>", ".... .... .... ####");
        row("template", "template='wall.tx' x='8' y='8'>", ".... .##. .... ....");
        row("tile", "gid='1' x='8' y='24' width='16' height='16'>", ".... .##. .##. ....");
        row("tile's shape", "gid='2' x='8' y='24' width='16' height='16'>", ".... .... .#.. ....");
        row("flipped", "gid='2147483650' x='8' y='24' width='16' height='16'>",
            ".... .... ..#. ....");
    }
    void wallsOfEveryShapeBlock()
    {
        QFETCH(const QByteArray, layer);
        m_scratch.write("wall.tx", "<template><object width='16' height='8'/></template>");
        const QByteArray tiles = tilesetWith("<tile id='1'><objectgroup><object x='0' y='4' "
                                             "width='4' height='4'/></objectgroup></tile>");
        QTEST(groundText(opened(tmx(4, 4, tiles + layer)).world), "ground");
    }

    void anIsometricWallLiesAlongTheCells()
    {
        const QByteArray wall = "<object x='8' y='0' width='8' height='16'/>";
        QCOMPARE(groundText(opened(tmx(3, 2, objectLayer("Walls", wall), "isometric")).world),
                 ".#..#.");
    }

    void aTurnedTriangleBlocksItsInsideAndNothingFarFromIt()
    {
        using Complex = std::complex<double>;
        RandomStream random{20};
        for (int trial = 0; trial < 40; ++trial) {
            const int angleDeg = random.below(360);
            std::array<Complex, 3> corners;
            QStringList points;
            for (Complex& corner : corners) {
                const Tile arm{random.between(-70, 70), random.between(-70, 70)};
                points << asQString(arm.text()).remove(' ');
                corner = Complex(8, 8) + Complex(arm.x, arm.y) *
                                             std::polar(0.125, angleDeg * std::numbers::pi / 180);
            }
            const QString object =
                QString("<object x='64' y='64' rotation='%1'><polygon points='%2'/></object>")
                    .arg(angleDeg)
                    .arg(points.join(' '));
            const World world = opened(tmx(16, 16, objectLayer("Walls", object.toUtf8()))).world;
            const double turn =
                std::imag((corners[2] - corners[0]) / (corners[1] - corners[0])) > 0 ? 1 : -1;
            for (const Tile tile : world.bounds()) {
                // How far the centre is inside the nearest edge's line.
                double depth = 99;
                for (int edge = 0; edge < 3; ++edge) {
                    const Complex along = corners[(edge + 1) % 3] - corners[edge];
                    const Complex arm = Complex(tile.x + 0.5, tile.y + 0.5) - corners[edge];
                    depth = std::min(depth, turn * std::imag(arm / along) * std::abs(along));
                }
                QVERIFY(world.land.at(tile) == Land::Rock ? depth > -0.5001 : depth < 0.0001);
            }
        }
    }

    void aChosenRoleBeatsAGuessAndIsSaved()
    {
        Scene scene = opened(
            tmx(4, 1,
                objectLayer("Walls",
                            "<object type='door' x='0' y='0' width='8' height='8'/>"
                            "<object type='Fox' x='12' y='4'/><object name='me' x='28' y='4'/>")));
        QCOMPARE(groundText(scene.world), "##.#");
        giveRole(scene, GroupBy::Class, "door", ObjectRole::Ignored);
        giveRole(scene, GroupBy::Class, "Fox", ObjectRole::Spawn);
        giveRole(scene, GroupBy::Name, "me", ObjectRole::Player);
        for (const char* name : {"saved.roam", "saved.roamdb", "saved.tmx"}) {
            m_warnings.clear();
            must(saveScenario({scene}, m_scratch.path(name), collectInto(m_warnings)));
            Scene again = must(openScenario(m_scratch.path(name), collectInto(m_warnings))).scene;
            QCOMPARE(m_warnings, QStringList());
            QCOMPARE(groundText(again.world), "....");
            QCOMPARE(herdLines(again), QStringList{"1 fox at 1, 0"});
            QCOMPARE(playerPlace(again), "3, 0");
            giveRole(again, GroupBy::Class, "Fox", ObjectRole::None);
            QCOMPARE(groundText(again.world), ".#..");
            QCOMPARE(herdLines(again), QStringList());
        }
    }

    void everyAnimalIsSpawnedOrNamedInAWarning()
    {
        const Scene scene = opened(
            tmx(8, 8,
                tilesetWith() +
                    objectLayer(
                        "Spawns",
                        "<object id='1' type='Big bat' gid='4' x='8' y='16'><properties><property "
                        "name='Count' value='250'/></properties></object>"
                        "<object id='2' name='sheep2' x='12' y='12'/><object id='3' x='-40' "
                        "y='12'/>")));
        QCOMPARE(herdLines(scene), QStringList({"100 big_bat at 0, 0", "50 big_bat at 1, 0",
                                                "1 sheep at 2, 0", "100 big_bat at 1, 1"}));
        const auto& animals = scene.design<fauna::Design>();
        QCOMPARE(animals.speciesOf(animals.herds->front()).tile, "set:3");
        QCOMPARE(m_warnings, QStringList{"object 3: left out, since it is off the map"});
    }

    void anObjectHasItsPropertiesAsFields()
    {
        m_scratch.write(
            "chest.tx",
            "<template><object name='Chest'><properties><property name='gold' type='int' "
            "value='1'/>"
            "<property name='Max HP' type='int' value='7'/></properties></object></template>");
        const Simulation simulation({opened(
            tmx(4, 4,
                objectLayer("a",
                            "<object id='9' template='chest.tx' x='8' y='20'><properties><property "
                            "name='gold' type='int' value='50'/></properties></object>")))});
        const EntityId chest{&tiled::objectKind, {9}};
        const std::vector<Field> fields = fieldsOf(simulation, chest, 0);
        QCOMPARE(fieldAt(fields, "gold").number(), 50);
        QCOMPARE(fieldAt(fields, "max_hp").number(), 7);
        QCOMPARE(fieldAt(fields, "y").number(), 2.5);
        QCOMPARE(describe(simulation, chest).value().title, "Chest");
        QVERIFY(!describe(simulation, {&tiled::objectKind, {8}}));
    }

    void aDocumentOfRelease1HasNoObjectRolesAndNoLink()
    {
        const Scene scene = must(openScenario(frozenFile("tiled.roam"))).scene;
        QVERIFY(!tiled::designOf(scene)->objects->choices().guesses);
        QVERIFY(tiled::designOf(scene)->link.empty());
    }
};

ROAM_TEST(TestTiledObjects)
#include "test_tiled_objects.moc"
