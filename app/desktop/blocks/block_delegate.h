#pragma once

#include "app/editor/tools/block_library.h"

#include <QStyledItemDelegate>

#include <map>

namespace roam::desktop {

/// Paints a block as a row: its picture, and beside that its name and summary.
class BlockDelegate : public QStyledItemDelegate {
public:
    /// The role that holds a row's BlockLibrary::Entry::id().
    static constexpr int idRole = Qt::UserRole;

    BlockDelegate(const editor::BlockLibrary& library, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const QImage& pictureOf(const std::shared_ptr<const Sheet>& sheet, double pixelRatio) const;

    const editor::BlockLibrary& m_library;
    mutable std::map<std::shared_ptr<const Sheet>, QImage> m_pictures;
};

} // namespace roam::desktop
