// Opens a world of 500 maps. Then loads and saves large Tiled maps as whole programs, beside Tiled
// itself. Tiled takes minutes over the larger one, and is given it only with the argument "all".
// The argument "world" skips both.

#include "tests/bench/measure.h"
#include "tests/bench/program_cost.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTemporaryDir>

#include <random>

using namespace roam::bench;

namespace {

void writeText(const QString& path, const std::string& text)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(text.c_str()) < 0) {
        qFatal("cannot write %s", qPrintable(path));
    }
}

/// 64 x 64 cells in three CSV layers, of which each is sparser than the last, with 40 walls and two
/// spawns.
std::string memberMap(std::mt19937& random)
{
    constexpr int side = 64;
    std::string text =
        fmt::format("<map orientation='orthogonal' width='{0}' height='{0}' tilewidth='16' "
                    "tileheight='16'><tileset firstgid='1' source='shared.tsx'/>",
                    side);
    for (const unsigned oneIn : {1, 4, 16}) {
        text += fmt::format("<layer name='One in {}'><data encoding='csv'>", oneIn);
        for (int cell = 0; cell < side * side; ++cell) {
            text += fmt::format("{}{}", cell > 0 ? "," : "",
                                random() % oneIn == 0 ? 1 + random() % 200 : 0);
        }
        text += "</data></layer>";
    }
    text += "<objectgroup name='Things'>";
    for (int id = 1; id <= 42; ++id) {
        text += fmt::format("<object id='{}' type='{}' x='{}' y='{}' width='{}' height='{}'/>", id,
                            id <= 40 ? "wall" : "deer_spawn", random() % 900, random() % 900,
                            8 + random() % 80, 8 + random() % 80);
    }
    return text + "</objectgroup></map>";
}

/// The maps share a tileset of 1,024 tiles, each of which has a property.
std::string writeWorld(const QTemporaryDir& folder, int maps)
{
    constexpr int mapsAcross = 25;
    std::string tileset =
        "<tileset name='shared' tilewidth='16' tileheight='16' tilecount='1024' columns='32'>";
    for (int id = 0; id < 1024; ++id) {
        tileset += fmt::format("<tile id='{}'><properties><property name='terrain' value='{}'/>"
                               "</properties></tile>",
                               id, id % 20 == 0 ? "water" : "grass");
    }
    writeText(folder.filePath("shared.tsx"), tileset + "</tileset>");
    std::mt19937 random(maps);
    std::string world = R"({"type": "world", "maps": [)";
    for (int map = 0; map < maps; ++map) {
        writeText(folder.filePath(QString("%1.tmx").arg(map)), memberMap(random));
        world += fmt::format(R"({}{{"fileName": "{}.tmx", "x": {}, "y": {}}})", map > 0 ? "," : "",
                             map, map % mapsAcross * 1024, map / mapsAcross * 1024);
    }
    writeText(folder.filePath("all.world"), world + "]}");
    return folder.filePath("all.world").toStdString();
}

void measureWorlds(const std::string& cli)
{
    const QTemporaryDir folder;
    reportCost("open a world of 50 maps", costOf(5, {cli, "info", writeWorld(folder, 50)}));
    const std::string world = writeWorld(folder, 500);
    const Cost cost = costOf(5, {cli, "info", world});
    reportCost("open a world of 500 maps", cost);
    report("time for 500 maps", cost.seconds, "s", Goal::AtMost, 2);
    const std::string document = folder.filePath("all.roamdb").toStdString();
    costOfOneRun({cli, "convert", world, document});
    reportCost("open a .roamdb that is linked to it", costOf(3, {cli, "info", document}));
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const std::string cli =
        (QCoreApplication::applicationDirPath() + "/roamscope-cli").toStdString();
    measureWorlds(cli);
    if (QCoreApplication::arguments().contains("world")) {
        return 0;
    }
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
                   Goal::AtLeast, 3);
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
