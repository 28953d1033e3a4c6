#pragma once

#include "core/modules/city/model/design.h"
#include "core/modules/city/zeus/catalogue.h"

namespace roam::zeus {

enum class Wage { None, VeryLow, Low, Normal, High, VeryHigh };

constexpr std::array<std::string_view, 6> namesOf(Wage /*wage*/)
{
    return {translatable("none"),   translatable("very_low"), translatable("low"),
            translatable("normal"), translatable("high"),     translatable("very_high")};
}

enum class TaxRate { None, VeryLow, Low, Normal, High, VeryHigh, Outrageous };

constexpr std::array<std::string_view, 7> namesOf(TaxRate /*rate*/)
{
    return {translatable("none"),      translatable("very_low"), translatable("low"),
            translatable("normal"),    translatable("high"),     translatable("very_high"),
            translatable("outrageous")};
}

/// Where a player's own Zeus_Model file differs from the game's figures for one difficulty.
struct OwnModel {
    template <class Figures>
    struct Row {
        int row = 0;
        Figures figures;

        static void fields(auto& self, auto& visit)
        {
            visit({"row"}, self.row);
            Figures::fields(self.figures, visit);
        }
    };

    Difficulty difficulty = Difficulty::Hero;
    std::vector<Row<BuildingFigures>> buildings;
    std::vector<Row<LevelFigures>> levels;

    static void fields(auto& self, auto& visit)
    {
        visit({"difficulty"}, self.difficulty);
        visit(defaulted("buildings"), self.buildings);
        visit(defaulted("levels"), self.levels);
    }
};

/// What the user chooses about a Zeus city.
struct CityChoices {
    static constexpr int maxTreesALodge = 100;

    Difficulty difficulty = Difficulty::Hero;
    std::optional<People> people; ///< If not given, it follows what is built.
    bool isSupplied = false;      ///< The city supplies goods and trainees.
    bool keepsBorder = false;     ///< Nothing may be built near the map's edge, as in the game.
    Wage wage = Wage::Normal;
    TaxRate tax = TaxRate::Normal;
    int healthPercent = 100;
    int treesALodge = 12; ///< Of each kind.
    std::vector<OwnModel> models;

    static void fields(auto& self, auto& visit)
    {
        visit(defaulted("difficulty"), self.difficulty);
        visit({"people"}, self.people);
        visit(defaulted("supplied"), self.isSupplied);
        visit(defaulted("border"), self.keepsBorder);
        visit(defaulted("wage"), self.wage);
        visit(defaulted("tax"), self.tax);
        visit(defaulted("health", "%"), self.healthPercent);
        visit(defaulted("trees_a_lodge"), self.treesALodge);
        visit(defaulted("models"), self.models);
    }
};

/// The choices, and the figures that follow from them.
class CitySettings final : public GameSettings {
public:
    static Result<std::shared_ptr<const GameSettings>> read(const Catalogue& catalogue,
                                                            const Value& saved);
    /// `choices` must be valid.
    CitySettings(CityChoices choices, const GameData& data);

    Value save() const override;
    bool isSupplied() const override { return m_choices.isSupplied; }

    const CityChoices& choices() const { return m_choices; }
    const Model& model() const { return m_model; }
    /// All 0 for a map's own type.
    const BuildingFigures& figuresOf(const BuildingType& type) const;

private:
    CityChoices m_choices;
    Model m_model;
};

/// `design` must be under Zeus's rules.
inline const CitySettings& settingsOf(const Design& design)
{
    return static_cast<const CitySettings&>(*design.settings);
}

/// The people that were chosen, or else those to whom most of the buildings belong. Nothing while
/// neither has any.
std::optional<People> peopleOf(const Design& design);

} // namespace roam::zeus
