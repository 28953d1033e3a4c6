#include "core/modules/city/formats/layout_words.h"

#include "core/base/text.h"
#include "core/io/json.h"
#include "core/modules/city/model/rule_set.h"

#include <QString>

#include <fmt/core.h>

namespace roam {
namespace {

constexpr std::string_view typeIdPrefix = "type:";

/// A record of lists of words, by the id of what they mean. A rule set need not have one.
Value synonymsFor(const city::RuleSet& rules)
{
    return readJsonFile(fmt::format(":/catalogues/{}/words.json", rules.name()))
        .value_or(Value::Record());
}

} // namespace

ExactSigns::ExactSigns(const city::Catalogue& declared, const city::Catalogue& map)
    : m_declared(declared), m_map(map)
{
    std::set<std::string_view> listed;
    for (const std::span types : {std::span(declared.types()), map.ownTypes()}) {
        for (const city::BuildingType& each : types) {
            if (listed.insert(each.name).second) {
                m_types.push_back(type(each.name));
                m_signs.emplace(each.name, m_types.back());
            }
            if (each.letter) {
                m_signs.emplace(lowered(*each.letter), &each);
            }
        }
    }
}

void ExactSigns::useLegendOf(const LayoutGrid& grid)
{
    for (const auto& [letter, name] : grid.legend) {
        const bool isSized = grid.sized.contains(letter);
        const city::BuildingType* usual = find(letter).type;
        const city::BuildingType* named = isSized ? declaredType(name) : type(name);
        // To release 1, a line with a size was a plain comment, so it cannot change a usual letter.
        if (named != nullptr && !(isSized && usual != nullptr && usual->isBuiltIn)) {
            m_signs[letter] = named;
        }
    }
}

SignMeaning ExactSigns::find(std::string_view cell) const
{
    if (const GroundSign* ground = groundFor(cell)) {
        return {ground};
    }
    const auto found = m_signs.find(lowered(cell));
    return {.type = found != m_signs.end() ? found->second : nullptr};
}

const city::BuildingType* ExactSigns::type(std::string_view name) const
{
    const city::BuildingType* declared = m_declared.find(name);
    const city::BuildingType* maps = m_map.find(name);
    const bool isMaps = maps != nullptr && !maps->isBuiltIn;
    return isMaps && (declared == nullptr || declared->isBuiltIn) ? maps : declared;
}

const city::BuildingType* ExactSigns::declaredType(std::string_view name) const
{
    return m_declared.find(name);
}

LayoutWords::LayoutWords(const ExactSigns& signs) : m_signs(signs)
{
    for (const GroundSign& ground : groundSigns) {
        m_words.emplace(keyOf(ground.name), SignMeaning{&ground});
    }
    for (const city::BuildingType* type : signs.types()) {
        for (const Message& word : {verbatim(type->name), type->noun(), type->pluralNoun()}) {
            m_words.emplace(keyOf(word.english()), SignMeaning{.type = type});
        }
    }
    const Value synonyms = synonymsFor(signs.catalogue().rules());
    for (const auto& [id, words] : *synonyms.as<Value::Record>()) {
        for (const Value& word : *words.as<Value::List>()) {
            m_words.emplace(keyOf(word.text()), fromId(id));
        }
    }
}

std::string LayoutWords::keyOf(std::string_view sign)
{
    if (sign.empty() || LayoutGrid::firstCharacterSize(sign) == sign.size()) {
        return lowered(sign);
    }
    QString key = QString::fromUtf8(QByteArrayView(sign)).normalized(QString::NormalizationForm_KD);
    key.removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
    return key.size() > 1 ? key.toLower().toStdString() : lowered(sign);
}

std::string LayoutWords::idOf(const SignMeaning& meaning)
{
    if (meaning.type != nullptr) {
        return std::string(typeIdPrefix) + meaning.type->name;
    }
    return std::string(meaning.ground != nullptr ? meaning.ground->name : "");
}

Message LayoutWords::nounOf(const SignMeaning& meaning)
{
    return meaning.type != nullptr ? meaning.type->noun() : nounFor(meaning.ground->name);
}

SignMeaning LayoutWords::find(std::string_view sign) const
{
    constexpr std::size_t longestWord = 80;
    constexpr std::size_t shortestSingular = 3;
    if (const SignMeaning exact = m_signs.find(sign);
        exact.isKnown() || sign.size() > longestWord) {
        return exact;
    }
    const std::string key = keyOf(sign);
    for (const std::string_view ending : {"", "s", "x", "es"}) {
        const std::size_t size = key.size() - ending.size();
        if (key.ends_with(ending) && (ending.empty() || size >= shortestSingular)) {
            if (const auto found = m_words.find(key.substr(0, size)); found != m_words.end()) {
                return found->second;
            }
        }
    }
    return {};
}

SignMeaning LayoutWords::fromId(std::string_view id) const
{
    if (id.starts_with(typeIdPrefix)) {
        return {.type = m_signs.type(id.substr(typeIdPrefix.size()))};
    }
    const auto* ground = std::ranges::find(groundSigns, id, &GroundSign::name);
    return {ground != groundSigns.end() ? ground : nullptr};
}

std::vector<SignChoice> LayoutWords::choices() const
{
    std::vector<SignChoice> all;
    all.reserve(groundSigns.size() + m_signs.types().size() + 1);
    for (const GroundSign& ground : groundSigns) {
        all.push_back({idOf({&ground}), labelFor(ground.name)});
    }
    for (const city::BuildingType* type : m_signs.types()) {
        all.push_back({idOf({.type = type}), type->title()});
    }
    all.push_back({std::string(plainBuilding), msg("Other building, of the size drawn")});
    return all;
}

} // namespace roam
