#include "app/cli/picture_command.h"
#include "app/desktop/files/document_controller.h"
#include "app/desktop/files/recent_files.h"
#include "app/desktop/main_window.h"
#include "app/desktop/widgets/file_dialogs.h"
#include "app/desktop/widgets/language.h"
#include "app/desktop/widgets/message_boxes.h"
#include "app/desktop/widgets/theme.h"
#include "app/desktop/workspaces.h"
#include "app/editor/document/document.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/selection.h"
#include "app/editor/view/overlay_model.h"
#include "app/render/sheet/sheet_page.h"
#include "core/base/text.h"
#include "core/document/open.h"
#include "core/document/output_guard.h"
#include "core/engine/breakpoints/condition.h"
#include "core/engine/calendars.h"
#include "core/experiments/experiment_file.h"
#include "core/registry/built_in_registry.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>
#include <QRegularExpression>
#include <QScreen>
#include <QSettings>
#include <QTemporaryDir>
#include <QTimer>

#include <fmt/core.h>
#include <roamscope_config.h>

#include <csignal>

namespace {

using namespace roam;

constexpr int wrongInput = 1;
constexpr int wrongUsage = 2;
constexpr QSize usualSize(1600, 900);
constexpr int largestSidePx = 8192;
constexpr auto firstFile = "example:island";

struct MainText {
    Q_DECLARE_TR_FUNCTIONS(Main)
};

/// The largest window that fits, with its frame and title bar, whose size is not known until it
/// has been shown.
QSize roomOn(const QScreen& screen)
{
    constexpr QSize frameAllowance(16, 48);
    return screen.availableSize() - frameAllowance;
}

int printError(const Error& error, int status)
{
    fmt::print(stderr, "roamscope: {}\n", error.message());
    return status;
}

void declareOptions(QCommandLineParser& parser)
{
    parser.setApplicationDescription(
        "A map editor and visual debugger.\n\nExample:\n"
        "  roamscope example:island --at 40s --overlay coverage --screenshot island.png");
    parser.addPositionalArgument("FILE",
                                 "A document, a saved game, a Tiled map, a trace, layout text, an "
                                 "experiment, or example:NAME.",
                                 "[FILE]");
    parser.addOptions({
        {{"h", "help"}, "Print this help."},
        {"version", "Print the version."},
        {"at", "Open paused at this time, such as 90s or 2mo.", "DURATION"},
        {"trace", "Lay a game's trace over the map, and follow it while it grows.", "FILE"},
        {"overlay", "Show an overlay; may be repeated.", "NAME"},
        {"select", "Select an entity, such as house:12,7.", "ENTITY"},
        {"workspace", "Open in this workspace: design or debug.", "NAME"},
        {"size", "The window's size in pixels.", "WxH"},
        {"screenshot", "Draw the window to a file and exit; needs no display.", "OUT.png"},
        {"error-dialog", "If FILE cannot be opened, say why in a dialog too; for launchers."},
    });
}

Result<QSize> parseSize(const QString& text)
{
    const auto match = QRegularExpression(R"(^(\d{3,5})[xX×](\d{3,5})$)").match(text.trimmed());
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.isEmpty() || std::max(size.width(), size.height()) > largestSidePx) {
        return fail(
            verbatim(fmt::format("\"{}\" is not WxH with sides from 100 to {}, such as 1600x900",
                                 text.toStdString(), largestSidePx)),
            "--size");
    }
    return size;
}

/// Returns nothing if the document is left to decide.
Result<std::optional<desktop::Workspace>> parseWorkspace(const QCommandLineParser& parser)
{
    if (!parser.isSet("workspace")) {
        const bool debugs = parser.isSet("at") || parser.isSet("select");
        return debugs ? std::optional(desktop::Workspace::Debug) : std::nullopt;
    }
    const std::string name = parser.value("workspace").trimmed().toLower().toStdString();
    if (name != "design" && name != "debug") {
        return fail(unknownName(msg("workspace"), name, {"design", "debug"}), "--workspace");
    }
    return name == "design" ? desktop::Workspace::Design : desktop::Workspace::Debug;
}

Status setUp(editor::Session& session, const QCommandLineParser& parser)
{
    const Scene& scene = session.document().revision().scene();
    for (const QString& name : parser.values("overlay")) {
        if (const Status shown = session.overlays().setShown(name.toStdString(), true); !shown) {
            return fail(shown.error().under("--overlay"));
        }
    }
    if (parser.isSet("select")) {
        const Result<EntityId> entity = parseEntity(parser.value("select").toStdString(), scene);
        if (!entity) {
            return fail(entity.error().cause, "--select");
        }
        session.selection().select(*entity);
    }
    if (parser.isSet("at")) {
        return parseDuration(parser.value("at").toStdString(), scene)
            .map([&](Tick tick) { session.playback().goTo(tick); })
            .map_error([](const Error& error) { return error.under("--at"); });
    }
    return {};
}

int takeScreenshot(desktop::MainWindow& window, const QString& file, const QString& path,
                   const QStringList& warnings)
{
    std::vector<std::string> inputs = window.filesInUse();
    inputs.push_back(file.toStdString());
    if (const Status status = checkOutput(builtInRegistry(), path.toStdString(), nullptr, inputs);
        !status) {
        return printError(status.error().file.empty() ? status.error().under("--screenshot")
                                                      : status.error(),
                          wrongInput);
    }
    for (const QString& warning : warnings) {
        fmt::print(stderr, "roamscope: warning: {}\n",
                   Error{verbatim(warning.toStdString())}.message());
    }
    window.show();
    const Status written = desktop::writePng(path, window.screenshot());
    return written ? 0 : printError(written.error(), wrongInput);
}

int runInteractive(desktop::MainWindow& window, const QCommandLineParser& parser,
                   const QString& file, const QStringList& warnings)
{
    if (!parser.isSet("size")) {
        const QSize wanted = window.workspaces().restoreGeometry() ? window.size() : usualSize;
        if (wanted.boundedTo(roomOn(*window.screen())) != wanted) {
            window.setWindowState(Qt::WindowMaximized);
        }
    }
    if (!file.startsWith("example:")) {
        desktop::noteRecentFile(file);
    } else if (!parser.isSet("at")) {
        window.session().playback().setDirection(editor::Playback::Direction::Forwards);
    }
    window.show();
    QTimer::singleShot(0, &window, [&] {
        if (const QString map = window.controller().withChosenPart(file);
            !map.isEmpty() && map != file) {
            window.controller().open(map);
        } else {
            desktop::showWarnings(&window, MainText::tr("Opened with warnings"), warnings);
        }
        window.controller().offerRecovery();
        if (isExperimentFile(builtInRegistry(), file.toStdString())) {
            window.controller().open(file);
        }
    });
    return QApplication::exec();
}

/// Returns the map that an experiment names, or `file` itself if it is not an experiment.
Result<std::string> mapNamedBy(const QString& file)
{
    const std::string path = file.toStdString();
    return isExperimentFile(builtInRegistry(), path) ? readExperiment(path).map(mapFileOf) : path;
}

std::optional<editor::LoadedFile> readFirstMap(desktop::DocumentController& controller,
                                               const QString& file, bool withDialog)
{
    Result<editor::LoadedFile> loaded = mapNamedBy(file).and_then(
        [&](const std::string& map) { return controller.read(QString::fromStdString(map)); });
    if (loaded) {
        return std::move(*loaded);
    }
    printError(loaded.error(), wrongInput);
    return withDialog ? controller.relinkMissingFiles(
                            desktop::DocumentController::tr("Cannot open"), file, std::move(loaded))
                      : std::nullopt;
}

/// Only X11 and Wayland name their display in the environment. Windows and macOS always have one.
bool isDisplayMissing()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

/// Makes QSettings use INI files in `folder`. Its native format may be the Windows registry.
void keepSettingsIn(const QString& folder)
{
    QSettings::setDefaultFormat(QSettings::IniFormat);
    for (const QSettings::Scope scope : {QSettings::UserScope, QSettings::SystemScope}) {
        QSettings::setPath(QSettings::IniFormat, scope, folder);
    }
}

void useNoDisplay()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // The offscreen platform warns of the features that it lacks, and a picture needs none.
    QLoggingCategory::setFilterRules("default.warning=false\nqt.gui.imageio=false");
}

/// Runs `roamscope-cli picture`. Qt is not given the arguments, some of which it would take.
int runPictureCommand(int argc, char** argv)
{
    const auto encode = [argv](const Sheet& sheet, Sheet::View view, const std::string& title,
                               const std::string& suffix) {
        useNoDisplay();
        qunsetenv("QT_QPA_PLATFORMTHEME"); // A desktop's theme may want a display.
        int nameOnly = 1;
        const QGuiApplication application(nameOnly, argv);
        return render::encodeSheet(sheet, view, QString::fromStdString(title), suffix);
    };
    return cli::dispatch(argc, argv, std::array{cli::pictureCommand(encode)});
}

int runWindow(const QCommandLineParser& parser)
{
    const bool isScreenshot = parser.isSet("screenshot");
    const QSize room = isScreenshot ? usualSize : roomOn(*QApplication::primaryScreen());
    const Result<QSize> size =
        parser.isSet("size") ? parseSize(parser.value("size")) : usualSize.boundedTo(room);
    const Result<std::optional<desktop::Workspace>> workspace = parseWorkspace(parser);
    if (parser.isSet("trace") && parser.positionalArguments().isEmpty()) {
        return printError(
            {verbatim("--trace goes over a map; to open a trace alone, give it as FILE")},
            wrongUsage);
    }
    if (!size || !workspace) {
        return printError(size ? workspace.error() : size.error(), wrongUsage);
    }
    desktop::prepareApplication();
    desktop::applyLanguage(desktop::chosenLanguage());
    desktop::MainWindow window(builtInRegistry());
    window.resize(*size);
    window.workspaces().useSettings();
    const QString file = parser.positionalArguments().value(0, firstFile);
    std::optional<editor::LoadedFile> map =
        readFirstMap(window.controller(), file, parser.isSet("error-dialog") && !isScreenshot);
    if (!map) {
        return wrongInput;
    }
    if (parser.isSet("trace")) {
        Result<Scenario> traced =
            withTrace(std::move(map->scenario), parser.value("trace").toStdString(),
                      editor::appendTo(map->warnings));
        if (!traced) {
            return printError(traced.error(), wrongInput);
        }
        map->scenario = std::move(*traced);
    }
    const QStringList warnings = map->warnings;
    window.session().document().replaceWith(std::move(*map));
    window.workspaces().show(workspace->value_or(window.workspaces().current()));
    window.windowActions().welcome->setChecked(parser.positionalArguments().isEmpty() &&
                                               !parser.isSet("at") && !parser.isSet("select"));
    if (const Status ready = setUp(window.session(), parser); !ready) {
        return printError(ready.error(), wrongInput);
    }
    return isScreenshot ? takeScreenshot(window, file, parser.value("screenshot"), warnings)
                        : runInteractive(window, parser, file, warnings);
}

} // namespace

int main(int argc, char** argv)
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // A file-size limit is then an error that can be reported.
#endif
    if (argc > 1 && argv[1] == cli::handOverArgument) {
        return runPictureCommand(argc - 1, argv + 1);
    }
    QCoreApplication::setApplicationVersion(ROAMSCOPE_VERSION);
    QCommandLineParser parser;
    declareOptions(parser);
    {
        // The arguments decide whether a display is needed, so they are read without one.
        const QCoreApplication plain(argc, argv);
        if (!parser.parse(QCoreApplication::arguments())) {
            return printError({verbatim(parser.errorText().toStdString() + " (see --help)")},
                              wrongUsage);
        }
        if (parser.positionalArguments().size() > 1) {
            return printError({verbatim("give one FILE (see --help)")}, wrongUsage);
        }
        if (parser.isSet("help") || parser.isSet("version")) {
            fmt::print("{}", parser.isSet("help") ? parser.helpText().toStdString()
                                                  : ROAMSCOPE_VERSION "\n");
            return 0;
        }
    }
    std::optional<QTemporaryDir> settingsFolder;
    if (parser.isSet("screenshot")) {
        useNoDisplay();
        // A screenshot neither depends on the user's settings nor changes them.
        keepSettingsIn(settingsFolder.emplace().path());
        qputenv("XDG_DATA_HOME", QFile::encodeName(settingsFolder->path())); // For My blocks.
    } else if (isDisplayMissing()) {
        return printError({verbatim("there is no display; --screenshot OUT.png needs none")},
                          wrongInput);
    }
    const QApplication application(argc, argv);
    int exitStatus = 0;
    const Status ended = catchExceptions([&] {
        exitStatus = runWindow(parser);
        return Status();
    });
    return ended ? exitStatus : printError(ended.error(), wrongInput);
}
