#pragma once

/// \file
/// The letters and words by which layout text names things.

#include "core/modules/city/formats/layout_grid.h"
#include "core/modules/city/formats/layout_signs.h"
#include "core/sim/text_reading.h"

namespace roam {

/// The signs of exact layout text: ground, letters, the names of types, and its "#" legend.
class ExactSigns {
public:
    /// `declared` has the built-in types and those that the text defines, and `map` is the
    /// catalogue of the map that it is read for. Both must outlive this.
    ExactSigns(const city::Catalogue& declared, const city::Catalogue& map);

    void useLegendOf(const LayoutGrid& grid);
    SignMeaning find(std::string_view cell) const;
    /// The type of that name, or null. A type that the text defines comes before the map's.
    const city::BuildingType* type(std::string_view name) const;
    /// The same, leaving out the map's own types.
    const city::BuildingType* declaredType(std::string_view name) const;
    /// Each type that has a name here.
    const std::vector<const city::BuildingType*>& types() const { return m_types; }
    const city::Catalogue& catalogue() const { return m_declared; }

private:
    const city::Catalogue& m_declared;
    const city::Catalogue& m_map;
    std::vector<const city::BuildingType*> m_types;
    std::map<std::string, const city::BuildingType*> m_signs; ///< In lower case.
};

/// The exact signs, the labels of types, and the words in the rule set's `words.json`, in any case,
/// with or without accents, in the singular or the plural.
class LayoutWords {
public:
    /// The answer that makes a sign a building of the size that it is drawn.
    static constexpr std::string_view plainBuilding = "plain_building";

    explicit LayoutWords(const ExactSigns& signs);

    /// The same for every spelling of a letter or a word.
    static std::string keyOf(std::string_view sign);
    static std::string idOf(const SignMeaning& meaning);
    static Message nounOf(const SignMeaning& meaning);

    SignMeaning find(std::string_view sign) const;
    SignMeaning fromId(std::string_view id) const;
    std::vector<SignChoice> choices() const;

private:
    const ExactSigns& m_signs;
    std::map<std::string, SignMeaning> m_words;
};

} // namespace roam
