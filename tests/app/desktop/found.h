#pragma once

#include "tests/support/test.h"

#include <QString>

namespace roam::test {

/// What a search of the window gave. A test cannot go on without it.
template <class T>
T& found(T* thing, const QString& name)
{
    if (thing == nullptr) {
        abortTest(QString("The window has no \"%1\"").arg(name));
    }
    return *thing;
}

} // namespace roam::test
