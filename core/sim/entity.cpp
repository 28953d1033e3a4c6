#include "core/sim/entity.h"

namespace roam {

std::string EntityId::text() const
{
    if (kind == nullptr) {
        return {};
    }
    std::string result(kind->name);
    for (int i = 0; i < kind->keyLength; ++i) {
        result += i == 0 ? ':' : ',';
        result += std::to_string(key[i]);
    }
    return result;
}

} // namespace roam
