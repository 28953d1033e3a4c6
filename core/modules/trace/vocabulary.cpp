#include "core/modules/trace/vocabulary.h"

#include "core/base/text.h"

#include <map>
#include <mutex>

namespace roam::trace {

std::string typedName(std::string_view name, std::span<const std::string_view> taken)
{
    const auto endsAWord = [](char letter) {
        constexpr std::string_view operators = ".:,<>=!()&|";
        return static_cast<unsigned char>(letter) <= ' ' ||
               operators.find(letter) != std::string_view::npos;
    };
    std::string typed = lowered(name);
    std::ranges::replace_if(typed, endsAWord, '_');
    return std::ranges::count(taken, typed) > 0 ? "game_" + typed : typed;
}

const EntityKind& internEntityKind(const std::string& name)
{
    static std::mutex mutex;
    static std::map<std::string, EntityKind> kinds;

    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = kinds.try_emplace(name);
    if (isNew) {
        entry->second = {moduleName, entry->first};
    }
    return entry->second;
}

} // namespace roam::trace
