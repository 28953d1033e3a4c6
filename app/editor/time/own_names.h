#pragma once

#include <QObject>

namespace roam::editor {

class Document;
class TimeCursor;

/// Keeps translated() from the user's names in the document. Make it before anything that shows
/// them.
class OwnNames : public QObject {
public:
    OwnNames(const Document& document, const TimeCursor& cursor);
};

} // namespace roam::editor
