#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QDir>
#include <QProcess>

using namespace roam::test;

namespace {

/// What CMake complains of; empty if it succeeds.
QString complaintOfCMake(const QStringList& arguments)
{
    QProcess cmake;
    cmake.start(ROAMSCOPE_CMAKE, arguments);
    const bool passed = cmake.waitForFinished(-1) && cmake.exitCode() == 0;
    return passed ? QString() : "failed: " + cmake.readAllStandardError().simplified();
}

void writeInTree(const Scratch& tree, const QString& file, const QString& text)
{
    QDir().mkpath(QFileInfo(asQString(tree.path(file))).path());
    tree.write(file, text.toUtf8());
}

} // namespace

/// Breaks the rule in a small tree of its own.
class TestDependencyRule : public QObject {
    Q_OBJECT

    static void addColumns()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("used");
        QTest::addColumn<QString>("refused");
    }

    static void addCase(const char* folder, const char* used, const char* refused = "")
    {
        QTest::addRow("%s: %s", folder, used) << folder << used << refused;
    }

    static void compare(const QString& complaint)
    {
        QFETCH(QString, folder);
        QFETCH(QString, refused);
        if (refused.isEmpty()) {
            QCOMPARE(complaint, "");
        } else {
            ROAM_CONTAINS(complaint, folder + " may not use " + refused);
        }
    }

private Q_SLOTS:
    void includes_data()
    {
        addColumns();
        addCase("core/modules/city", "\"core/sim/module.h\"");
        addCase("core/modules/city", "<queue>");
        addCase("core/modules/city", "\"core/modules/sail/boat.h\"", "core/modules/sail");
        addCase("core/modules/city", "\"../../sail/boat.h\"", "core/modules/sail");
        addCase("core/modules/city", "\"core/modules/city/advisor/solvers.h\"");
        addCase("core/modules/city", "\"core/modules/city/zeus/calendar.h\"",
                "core/modules/city/zeus");
        addCase("core/modules/city/model", "\"core/modules/city/analysis/reach.h\"",
                "core/modules/city/analysis");
        addCase("core/modules/city/analysis", "\"core/modules/city/views/drawing.h\"",
                "core/modules/city/views");
        addCase("core/modules/city/views", "\"core/modules/city/city_system.h\"",
                "core/modules/city");
        addCase("core/modules/city/views", "\"core/modules/city/analysis/reach.h\"");
        addCase("core/modules/city/advisor", "\"core/modules/city/zeus/calendar.h\"",
                "core/modules/city/zeus");
        addCase("core/modules/city/formats", "\"core/modules/city/zeus/calendar.h\"",
                "core/modules/city/zeus");
        addCase("core/modules/city/zeus", "\"core/modules/city/views/drawing.h\"");
        addCase("core/modules/city/zeus/formats", "\"core/modules/city/zeus/calendar.h\"");
        addCase("core/modules/city/other_game", "\"core/modules/city/model/rule_set.h\"");
        addCase("core/modules/city/other_game", "\"core/modules/city/zeus/calendar.h\"",
                "core/modules/city/zeus");
        addCase("core/modules/tiled", "\"core/modules/city/model/design.h\"");
        addCase("core/modules/tiled", "\"core/modules/city/views/drawing.h\"",
                "core/modules/city/views");
        addCase("core/sim", "\"core/engine/modules.h\"", "core/engine");
        addCase("core/modules/fauna", "<QString>", "QtCore");
        addCase("core/engine", "<QtCore/qstring.h>", "QtCore");
        addCase("core/document", "<QFile>");
        addCase("core/document", "<QImage>", "QtGui");
        addCase("core/document", "\"app/editor/session.h\"", "app/editor");
        addCase("app/editor", "<QWidget>", "QtWidgets");
        addCase("app/editor", "\"tests/support/test.h\"", "tests/support");
        addCase("app/editor/tools", "\"core/modules/sail/race/boat.h\"", "core/modules/sail/race");
        addCase("app/editor/time", "\"app/editor/tools/tool.h\"", "app/editor/tools");
        addCase("app/desktop/menus", "\"core/modules/tiled/design.h\"", "core/modules/tiled");
        addCase("app/desktop/tiled", "\"core/modules/tiled/design.h\"");
        addCase("app/desktop", "\"core/registry/built_in_registry.h\"", "core/registry");
        addCase("core/document", "\"core/modules/sail/boat.h\"", "core/modules/sail");
        addCase("core/modules/new", "<QFile>", "QtCore");
        addCase("core/modules/new/formats", "<QFile>");
        addCase("app/plots", "<qcustomplot.h>");
        addCase("app/desktop", "<qcustomplot.h>", "QCustomPlot");
    }

    void includes()
    {
        QFETCH(QString, folder);
        QFETCH(QString, used);
        const Scratch tree;
        writeInTree(tree, "core/modules/sail/boat.h", "");
        writeInTree(tree, "core/modules/tiled/design.h", "");
        writeInTree(tree, "core/modules/city/zeus/CMakeLists.txt", "");
        writeInTree(tree, "core/modules/city/other_game/CMakeLists.txt", "");
        writeInTree(tree, folder + "/inner/file.h",
                    "#include <map>\n#include " + used + " // Why.\n");
        compare(complaintOfCMake({"-DROOT=" + asQString(tree.path(".")),
                                  "-DQT_HEADERS=" ROAMSCOPE_QT_HEADERS, "-P",
                                  ROAMSCOPE_RULE_DIR "/check_includes.cmake"}));
    }

    void links_data()
    {
        addColumns();
        addCase("core/registry", "roam_sail");
        addCase("core/engine", "roam_sail", "core/modules/sail");
        addCase("core/modules/city", "roam_sail", "core/modules/sail");
        addCase("core/registry", "roam_zeus");
        addCase("core/modules/city", "roam_zeus", "core/modules/city/zeus");
        addCase("core/modules/city", "Qt6::Core", "QtCore");
        addCase("app/desktop", "QCustomPlotQt6::QCustomPlotQt6", "QCustomPlot");
    }

    void links()
    {
        QFETCH(QString, folder);
        QFETCH(QString, used);
        const Scratch tree;
        writeInTree(tree, "core/modules/sail/CMakeLists.txt", "add_library(roam_sail INTERFACE)");
        writeInTree(tree, "core/modules/city/zeus/CMakeLists.txt",
                    "add_library(roam_zeus INTERFACE)");
        writeInTree(tree, folder + "/CMakeLists.txt",
                    "add_library(user INTERFACE)\ntarget_link_libraries(user INTERFACE " + used +
                        ")");
        writeInTree(tree, "CMakeLists.txt",
                    QStringLiteral(R"(
            cmake_minimum_required(VERSION 3.25)
            project(Tree NONE)
            add_subdirectory(core/modules/sail)
            add_subdirectory(core/modules/city/zeus)
            add_subdirectory(%1)
            include("%2/check_links.cmake")
            check_links(${PROJECT_SOURCE_DIR}))")
                        .arg(folder, ROAMSCOPE_RULE_DIR));
        compare(complaintOfCMake(
            {"-G", "Ninja", "-S", asQString(tree.path(".")), "-B", asQString(tree.path("build"))}));
    }
};

ROAM_TEST(TestDependencyRule)
#include "test_dependency_rule.moc"
