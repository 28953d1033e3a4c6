#pragma once

#include <QString>

namespace roam::test {

/// What a search of the window gave. A test cannot go on without it.
template <class T>
T& found(T* thing, const QString& name)
{
    if (thing == nullptr) {
        qFatal("The window has no \"%s\"", qPrintable(name));
    }
    return *thing;
}

} // namespace roam::test
