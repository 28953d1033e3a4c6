#include "app/desktop/menus/block_actions.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/blocks/block_library_dialog.h"
#include "app/desktop/blocks/block_names.h"
#include "app/desktop/blocks/sheet_dialog.h"
#include "app/desktop/widgets/message_boxes.h"
#include "app/desktop/widgets/progress.h"
#include "app/editor/document/document.h"
#include "app/editor/quick/window_actions.h"
#include "app/editor/support/notices.h"
#include "app/editor/time/edit_dispatcher.h"
#include "app/editor/tools/toolbox.h"

#include <QFileInfo>

namespace roam::desktop {
namespace {

Error asSentence(Error error)
{
    error.cause = error.cause.capitalized();
    return error;
}

} // namespace

BlockActions::BlockActions(QMenu& menu, QMenu& exports, const Parts& parts,
                           editor::WindowActions& actions, QWidget& window)
    : ActionSet(menu, actions),
      m_document(parts.document),
      m_editDispatcher(parts.editDispatcher),
      m_toolbox(parts.toolbox),
      m_notices(parts.notices),
      m_window(window)
{
    menu.addSeparator();
    m_save = actions.saveBlock =
        add({"block.save", tr("Save to My &blocks…"), "bookmark-plus", {Qt::CTRL | Qt::Key_B}},
            [this] { saveBlock(); });
    m_forCities << add(
        {"block.library", tr("Block l&ibrary…"), "collection", {Qt::CTRL | Qt::SHIFT | Qt::Key_B}},
        [this] { showLibrary(); });
    actions.copySheet = add(
        {"sheet.copy", tr("Copy picture &sheet"), "card-image", {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
        [this] { copyTopSheet(); });
    m_forCities << actions.copySheet;
    m_export = add(
        {"export.sheet", tr("&Picture sheet…"), "card-image"}, [this] { exportSheet(); }, &exports);

    connect(&m_document, &editor::Document::titleChanged, this, &BlockActions::updateActions);
    connect(&m_toolbox.regionTool(), &editor::RegionTool::regionChanged, this,
            &BlockActions::updateActions);
    connect(&m_toolbox.blocks(), &editor::BlockLibrary::changed, this,
            &BlockActions::noteDamagedFiles);
    updateActions();
}

const Scene& BlockActions::scene() const
{
    return m_editDispatcher.scene(m_editDispatcher.modeFor());
}

void BlockActions::saveBlock()
{
    const QString title = tr("Save to My blocks");
    editor::BlockLibrary& library = m_toolbox.blocks();
    const Result<CityBlock> block = BlockMaker::of(scene())
                                        ->blockOf(scene(), m_toolbox.regionTool().region())
                                        .map_error(asSentence);
    report(&m_window, title, block.and_then([&](const CityBlock& selected) {
        library.refresh();
        const QString name = askBlockName(&m_window, title, library, {});
        return name.isEmpty() ? Status() : library.save(selected.scene, name).map([&] {
            m_toolbox.library().setFilter({});
            m_notices.post(tr("“%1” is in My blocks, at the top of the palette").arg(name) +
                           standingAlone(selected));
        });
    }));
}

/// In its city, a block may lean on what lies round it.
QString BlockActions::standingAlone(const CityBlock& block)
{
    const Result<Sheet> sheet = withProgress<Sheet>(&m_window, tr("Judging the city…"), [&] {
        return BlockMaker::of(block.scene)->sheetOf(block.scene, std::nullopt);
    });
    QStringList levels;
    for (const Summary::Share& share :
         sheet ? sheet->summary.shares : std::vector<Summary::Share>()) {
        levels << translated(share.label);
    }
    return levels.isEmpty() ? QString()
                            : '\n' + tr("Standing alone, it has %1").arg(levels.join(", "));
}

void BlockActions::showLibrary()
{
    BlockLibraryDialog dialog(m_toolbox.blocks(), m_document.registry(), &m_window);
    if (dialog.exec() == QDialog::Accepted) {
        m_toolbox.chooseBrush(dialog.chosenId());
    }
}

std::optional<Sheet> BlockActions::makeSheet()
{
    Result<Sheet> sheet =
        withProgress<Sheet>(&m_window, tr("Judging the city…"),
                            [city = scene(), area = m_toolbox.regionTool().region()] {
                                return BlockMaker::of(city)->sheetOf(city, area);
                            });
    if (!sheet) {
        report(&m_window, tr("Cannot make the sheet"), fail(asSentence(sheet.error())));
        return std::nullopt;
    }
    return std::move(*sheet);
}

QString BlockActions::sheetTitle() const
{
    return scene().name.empty() ? m_document.stem() : toQString(scene().name);
}

void BlockActions::copyTopSheet()
{
    if (const std::optional<Sheet> sheet = makeSheet();
        sheet && copySheet(&m_window, *sheet, Sheet::View::Top, sheetTitle())) {
        m_notices.post(tr("The picture sheet is on the clipboard"));
    }
}

void BlockActions::exportSheet()
{
    std::optional<Sheet> sheet = makeSheet();
    if (!sheet) {
        return;
    }
    SheetDialog dialog(std::move(*sheet), sheetTitle(), &m_window);
    if (dialog.exec() == QDialog::Accepted) {
        m_notices.post(dialog.savedPath().isEmpty()
                           ? tr("The picture sheet is on the clipboard")
                           : tr("Exported %1").arg(QFileInfo(dialog.savedPath()).fileName()));
    }
}

void BlockActions::noteDamagedFiles()
{
    for (const QString& error : m_toolbox.blocks().errors()) {
        if (!m_notedErrors.contains(error)) {
            m_notedErrors << error;
            m_notices.post(tr("One of My blocks cannot be read: %1").arg(error));
        }
    }
}

void BlockActions::updateActions()
{
    const bool isCity = BlockMaker::of(m_document.revision().scene()) != nullptr;
    for (QAction* action : std::as_const(m_forCities)) {
        action->setEnabled(isCity);
    }
    m_export->setVisible(isCity);
    m_save->setEnabled(isCity && m_toolbox.regionTool().region().has_value());
}

} // namespace roam::desktop
