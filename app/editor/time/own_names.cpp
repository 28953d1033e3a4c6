#include "app/editor/time/own_names.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/editor/document/document.h"
#include "app/editor/time/time_cursor.h"
#include "core/engine/modules.h"

#include <QSet>

namespace roam::editor {

OwnNames::OwnNames(const Document& document, const TimeCursor& cursor)
{
    const auto update = [&document, &cursor] {
        QSet<QString> names;
        for (const Scene* scene : {&document.revision().scene(), &cursor.snapshot().scene()}) {
            for (const Module* module : modulesOf(*scene)) {
                for (const std::string& name : module->ownNames(*scene)) {
                    names << toQString(name);
                }
            }
        }
        keepAsWritten(names);
    };
    connect(&document, &Document::edited, this, update);
    connect(&cursor, &TimeCursor::sceneChanged, this, update);
}

} // namespace roam::editor
