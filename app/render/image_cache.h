#pragma once

#include <QCache>
#include <QImage>

namespace roam::render {

/// The image under `key`, made first if need be, in a cache whose costs are in bytes.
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
