#include "core/modules/city/zeus/synonyms.h"

#include <map>

namespace roam::zeus {

Message synonymsOf(std::string_view type)
{
    static const std::map<std::string_view, Message> synonyms{
        {"house", msg("home hut shack housing common")},
        {"elite_house", msg("mansion manor estate villa rich")},
        {"fountain", msg("water well")},
        {"infirmary", msg("hospital doctor clinic health")},
        {"maintenance_office", msg("fire collapse engineer architect")},
        {"watchpost", msg("police prefecture guard crime")},
        {"tax_office", msg("taxes forum money")},
        {"common_agora", msg("market bazaar vendor")},
        {"grand_agora", msg("market bazaar vendor")},
        {"gymnasium", msg("sport athletes")},
        {"college", msg("school philosophy")},
        {"podium", msg("philosophy")},
        {"drama_school", msg("actors")},
        {"theatre", msg("actors drama")},
        {"stadium", msg("sport arena games")},
        {"bibliotheke", msg("library")},
        {"granary", msg("food silo")},
        {"storehouse", msg("warehouse storage")},
        {"trading_post", msg("trade merchant")},
        {"gatehouse", msg("wall gate")},
        {"monument", msg("statue")},
        {"fish_pond", msg("pool")},
        {"park", msg("garden")},
        {"column", msg("pillar")},
        {"wheat_farm", msg("food grain")},
        {"onion_farm", msg("food")},
        {"carrot_farm", msg("food")},
        {"dairy", msg("food cheese goats")},
        {"fishery", msg("food")},
        {"urchin_quay", msg("food")},
        {"hunting_lodge", msg("food meat")},
        {"carding_shed", msg("fleece wool sheep")},
        {"sheep", msg("fleece wool")},
        {"growers_lodge", msg("olives grapes oil wine")},
        {"olive_tree", msg("oil")},
        {"olive_press", msg("oil")},
        {"grapevine", msg("wine")},
        {"foundry", msg("bronze copper mine")},
        {"timber_mill", msg("wood lumber")},
        {"masonry_shop", msg("marble quarry")},
    };
    if (const auto found = synonyms.find(type); found != synonyms.end()) {
        return found->second;
    }
    return type.starts_with("sanctuary") ? msg("temple shrine") : Message();
}

} // namespace roam::zeus
