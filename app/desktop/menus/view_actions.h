#pragma once

#include "app/desktop/widgets/action_set.h"

namespace roam::editor {
class Camera;
class Document;
class MapContent;
class Navigator;
class Notices;
struct WindowActions;
} // namespace roam::editor

namespace roam::desktop {

/// The View menu.
class ViewActions : public ActionSet {
    Q_OBJECT

public:
    struct Parts {
        const editor::Document& document;
        editor::Camera& camera;
        editor::Navigator& navigator;
        editor::MapContent& mapContent;
        editor::Notices& notices;
    };

    ViewActions(QMenu& menu, const Parts& parts, editor::WindowActions& actions);
};

} // namespace roam::desktop
