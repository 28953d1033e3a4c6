// Loads and saves large Tiled maps as whole programs, beside Tiled itself. Tiled takes minutes over
// the larger one, and is given it only with the argument "all".

#include "tests/bench/measure.h"
#include "tests/bench/program_cost.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTemporaryDir>

using namespace roam::bench;

namespace {

void copyAtUsualLevel(const QString& from, const QString& to)
{
    QFile in(from);
    QFile out(to);
    if (in.open(QIODevice::ReadOnly) && out.open(QIODevice::WriteOnly)) {
        out.write(in.readAll().replace("<map ", R"(<map compressionlevel="6" )"));
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const std::string maker = ROAMSCOPE_SOURCE_DIR "/../shared/tools/make_tmx.py";
    if (!QFileInfo::exists(maker.c_str())) {
        fmt::print("Skipped: ../shared/tools/make_tmx.py, which makes the maps, is absent\n");
        return 0;
    }
    const QTemporaryDir folder;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_CONFIG_HOME", folder.path().toUtf8());
    qputenv("XDG_RUNTIME_DIR", folder.path().toUtf8());
    const auto file = [&](const char* name) { return folder.filePath(name).toStdString(); };
    const auto sizeOf = [&](const char* name) {
        return static_cast<double>(QFileInfo(folder.filePath(name)).size()) / (1 << 20);
    };
    const std::string cli =
        (QCoreApplication::applicationDirPath() + "/roamscope-cli").toStdString();

    for (const int size : {2048, 8192}) {
        const bool isLarge = size > 2048;
        const int runs = isLarge ? 1 : 5;
        const auto named = [&](const char* what) {
            return fmt::format("{0} x {0}: {1}", size, what);
        };
        costOfOneRun({"python3", maker, std::to_string(size), file("in.tmx")});

        const Cost ours = costOf(runs, {cli, "convert", file("in.tmx"), file("ours.tmx")});
        reportCost(named("load and save"), ours);
        report(named("size of our file"), sizeOf("ours.tmx"), "MiB");
        if (isLarge) {
            report(named("time"), ours.seconds, "s", Goal::AtMost, 10);
            report(named("memory"), ours.mebibytes, "MiB", Goal::AtMost, 400);
        }
        if (!isLarge || QCoreApplication::arguments().contains("all")) {
            const Cost theirs =
                costOf(runs, {"tiled", "--export-map", "tmx", file("in.tmx"), file("theirs.tmx")});
            reportCost(named("Tiled's load and save"), theirs);
            report(named("size of Tiled's file"), sizeOf("theirs.tmx"), "MiB");
            report(named("speed against Tiled"), theirs.seconds / ours.seconds, "times",
                   Goal::AtLeast, 2);
        }
        if (!isLarge) {
            copyAtUsualLevel(folder.filePath("in.tmx"), folder.filePath("usual.tmx"));
            reportCost(named("load and save at Tiled's zlib level"),
                       costOf(runs, {cli, "convert", file("usual.tmx"), file("ours.tmx")}));
        }
        reportCost(named("info"), costOf(runs, {cli, "info", file("in.tmx")}));
        const Cost to = costOf(runs, {cli, "convert", file("in.tmx"), file("map.roamdb")});
        const Cost from = costOf(runs, {cli, "convert", file("map.roamdb"), file("back.tmx")});
        reportCost(named("to .roamdb"), to);
        reportCost(named("from .roamdb"), from);
        if (isLarge) {
            report(named("memory with .roamdb"), std::max(to.mebibytes, from.mebibytes), "MiB",
                   Goal::AtMost, 400);
        }
    }
}
