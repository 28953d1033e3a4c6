#pragma once

#include <algorithm>
#include <vector>

namespace roam {

/// Sorts the items and removes duplicates.
template <class Item, class Order = std::ranges::less>
void sortUnique(std::vector<Item>& items, Order order = {})
{
    std::ranges::sort(items, order);
    items.erase(std::ranges::unique(items).begin(), items.end());
}

} // namespace roam
