#pragma once

#include "app/desktop/widgets/action_set.h"

namespace roam::editor {
class Session;
}

namespace roam::desktop {

/// The View menu.
class ViewActions : public ActionSet {
    Q_OBJECT

public:
    ViewActions(QMenu& menu, editor::Session& session);
};

} // namespace roam::desktop
