#include "app/desktop/main_window.h"
#include "app/editor/tools/toolbox.h"
#include "core/document/open.h"
#include "core/engine/new_map.h"
#include "core/registry/built_in_registry.h"
#include "tests/app/desktop/driver.h"
#include "tests/support/files.h"

#include <QtTest/qtest_gui.h>

using namespace roam;
using namespace roam::test;

/// With all of a 714 km world in view, a short drag covers more tiles than memory could hold.
class TestFarEdits : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::optional<Driver> m_user;
    QString m_hash;

    void dragAcross()
    {
        m_user->dragAt(m_user->positionIn("map", {0.35, 0.4}),
                       m_user->positionIn("map", {0.6, 0.7}));
    }

    void undoAll()
    {
        for (int step = 0; step < 3 && m_user->hash() != m_hash; ++step) {
            m_user->press(Qt::CTRL | Qt::Key_Z);
        }
    }

private Q_SLOTS:
    void initTestCase()
    {
        const std::string path = m_scratch.path("all.roam");
        must(saveScenario(must(newGeneratedWorld(builtInRegistry(), 714'143, 714'143,
                                                 {"city", "sail", "fauna", "streaming"}, 4)),
                          path));
        m_user.emplace(asQString(path));
        m_hash = m_user->hash();
    }
    void cleanupTestCase() { m_user.reset(); }

    void aStrokeThatIsTooWideSaysSo()
    {
        m_user->chooseBrush("land.rock", "rock");
        m_user->startDrag({300'000, 300'000}, {400'000, 300'000});
        ROAM_CONTAINS(m_user->pointerTip(), "at most 16384 tiles");
        m_user->endDrag();
        QCOMPARE(m_user->hash(), m_hash);
    }

    void everyBrushEndsAndIsUndone()
    {
        editor::Toolbox& toolbox = m_user->session().toolbox();
        for (const Brush& brush : std::vector(toolbox.library().brushes())) {
            toolbox.chooseBrush(asQString(brush.id));
            dragAcross();
            undoAll();
            QVERIFY2(m_user->hash() == m_hash, brush.id.c_str());
        }
    }

    void everyToolEndsAndIsUndone()
    {
        m_user->chooseBrush("land.rock", "rock");
        m_user->click("tool.brush");
        for (const char* tool : {"tool.fill", "tool.shape", "tool.eraser", "tool.region"}) {
            m_user->click(tool);
            dragAcross();
            undoAll();
            QVERIFY2(m_user->hash() == m_hash, tool);
        }
    }

    void allOfItIsTooMuchToCutTurnMoveOrDelete()
    {
        for (const QKeyCombination key :
             {Qt::CTRL | Qt::Key_X, QKeyCombination(Qt::Key_Z), QKeyCombination(Qt::Key_Delete)}) {
            m_user->press(Qt::CTRL | Qt::Key_A);
            m_user->press(key);
            ROAM_CONTAINS(m_user->text("notice"), "One edit covers at most 4194304 tiles");
            QCOMPARE(m_user->hash(), m_hash);
        }
        dragAcross();
        QCOMPARE(m_user->hash(), m_hash);
    }
};

ROAM_TEST(TestFarEdits)
#include "test_far_edits.moc"
