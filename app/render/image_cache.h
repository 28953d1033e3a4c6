#pragma once

#include <QCache>
#include <QImage>

namespace roam::render {

/// Returns the image cached under `key`, calling `make` to create it if it is missing. The cache's
/// costs must be in bytes.
template <class Key>
QImage cached(QCache<Key, QImage>& cache, const Key& key, const auto& make)
{
    if (const QImage* held = cache.object(key)) {
        return *held;
    }
    QImage image = make();
    cache.insert(key, new QImage(image), image.sizeInBytes() + qsizetype{sizeof(QImage)});
    return image;
}

} // namespace roam::render
