#pragma once

#include <QFrame>

namespace roam::editor {
class Document;
}

namespace roam::desktop {

class DocumentKeeper;

/// A strip above the map while another program has changed or removed the document's file. It asks
/// what to do, but lets the user go on working.
class DiskBanner : public QFrame {
    Q_OBJECT

public:
    DiskBanner(editor::Document& document, DocumentKeeper& keeper);
};

} // namespace roam::desktop
