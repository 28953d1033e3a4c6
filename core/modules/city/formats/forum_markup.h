#pragma once

#include <string>
#include <string_view>

namespace roam {

/// Stands for a tag that opened or closed a block, such as [code].
constexpr char tagMark = '\f';

/// Takes out BBCode and HTML tags, Markdown's fences and quote marks, and the line break in a
/// wrapped cell.
std::string withoutTags(std::string_view text);

} // namespace roam
