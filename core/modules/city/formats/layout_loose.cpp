#include "core/modules/city/formats/layout_loose.h"

#include "core/base/text.h"
#include "core/modules/city/formats/layout_assembly.h"
#include "core/modules/city/formats/layout_finder.h"
#include "core/modules/city/formats/layout_words.h"

#include <fmt/core.h>

#include <deque>
#include <utility>

namespace roam {
namespace {

using city::BuildingType;

/// Looks a cell up in the legend, then in the user's answers, then among the known words.
class LooseSigns {
public:
    LooseSigns(const FoundGrid& found, const ExactSigns& exact, const SignAnswers& answers)
        : m_found(found), m_exact(exact), m_words(exact), m_answers(answers)
    {
        for (const auto& [sign, name] : found.legend) {
            m_legendByKey.emplace(LayoutWords::keyOf(sign), name);
        }
    }

    /// Empty if the legend does not have the cell.
    std::string_view legendName(std::string_view cell) const
    {
        if (const auto entry = m_found.legend.find(cell); entry != m_found.legend.end()) {
            return entry->second;
        }
        const auto entry = m_legendByKey.find(LayoutWords::keyOf(cell));
        return entry != m_legendByKey.end() ? entry->second : std::string_view();
    }

    std::string_view wordFor(std::string_view cell) const
    {
        const std::string_view name = legendName(cell);
        return name.empty() ? cell : name;
    }

    /// Empty if there is none, or if it names a type that this map lacks.
    std::string_view answerFor(std::string_view cell) const
    {
        const auto answer = m_answers.find(LayoutWords::keyOf(wordFor(cell)));
        const bool applies =
            answer != m_answers.end() && (answer->second == LayoutWords::plainBuilding ||
                                          m_words.fromId(answer->second).isKnown());
        return applies ? answer->second : std::string_view();
    }

    SignMeaning find(std::string_view cell) const
    {
        if (const std::string_view answer = answerFor(cell); !answer.empty()) {
            return m_words.fromId(answer);
        }
        const BuildingType* declared = m_found.grid.sized.contains(lowered(cell))
                                           ? m_exact.declaredType(legendName(cell))
                                           : nullptr;
        return declared != nullptr ? SignMeaning{.type = declared} : m_words.find(wordFor(cell));
    }

private:
    const FoundGrid& m_found;
    const ExactSigns& m_exact;
    LayoutWords m_words;
    const SignAnswers& m_answers;
    std::map<std::string, std::string_view> m_legendByKey;
};

class LooseReader {
public:
    LooseReader(const FoundGrid& found, const city::Catalogue& map, const SignAnswers& answers)
        : m_found(found),
          m_preamble(Preamble::of(found.grid, map)),
          m_exact(m_preamble.catalogue, map),
          m_signs(found, m_exact, answers),
          m_cells(found.grid, [this](std::string_view cell) { return m_signs.find(cell); }),
          m_notes(found.notes)
    {
    }

    Result<LayoutReading> read(const ExactFailure& failure)
    {
        addPlainTypesAnswered();
        if (m_cells.hasTooManyUnknown() || (failure.looksForeign && isMostlyUnknown())) {
            return fail(failure.error);
        }
        FoundBuildings buildings = find();
        if (addPlainTypesOfOtherSizes(buildings)) {
            buildings = find();
        }
        if (buildings.buildings.empty() && buildings.misfits.empty() && m_found.hasProse) {
            return fail(failure.error); // A line of dashes in a letter is not a city.
        }
        noteWords();
        const bool isPlainGrid =
            m_notes.empty() &&
            std::ranges::none_of(buildings.buildings, &FoundBuilding::isNamedOnce);
        return assembleLayout(m_cells, buildings, m_preamble).map([&](LayoutReading&& reading) {
            reading.needsReview = true;
            reading.notes.insert(reading.notes.begin(), m_notes.begin(), m_notes.end());
            listSigns(reading);
            noteMisfits(buildings, reading);
            if (!reading.fault && !buildings.misfits.empty() &&
                (isPlainGrid || buildings.buildings.empty())) {
                const Misfit& first = buildings.misfits.front();
                reading.fault = failure.looksForeign ? failure.error
                                                     : Error{misfitText(m_cells, first),
                                                             m_found.grid.placeOf(first.first)};
            }
            return std::move(reading);
        });
    }

private:
    FoundBuildings find() const
    {
        const bool hasWords = std::ranges::any_of(m_cells.signs(), [](const auto& sign) {
            return !sign.text.empty() &&
                   LayoutGrid::firstCharacterSize(sign.text) < sign.text.size();
        });
        return findBuildings(m_cells, hasWords ? GridStyle::Words : GridStyle::Letters,
                             m_preamble.catalogue, m_preamble.directives.buildings);
    }

    bool isMostlyUnknown() const
    {
        int balance = 0;
        for (const LayoutCells::Sign& sign : std::span(m_cells.signs()).subspan(1)) {
            balance += sign.meaning.isKnown() ? -sign.cells : sign.cells;
        }
        return balance >= 0;
    }

    /// Makes a sign a building that only takes up room.
    void addPlainType(LayoutCells::Sign& sign, std::string name, const TileRect& size)
    {
        const auto side = [](int tiles) {
            return tiles <= BuildingType::maxTilesAcross ? tiles : 1;
        };
        const BuildingType& type = m_plainTypes.emplace_back(BuildingType{
            .name = std::move(name), .width = side(size.width), .height = side(size.height)});
        sign.meaning = {.type = &type};
    }

    void addPlainTypesAnswered()
    {
        for (LayoutCells::Sign& sign : m_cells.signs()) {
            if (m_signs.answerFor(sign.text) == LayoutWords::plainBuilding) {
                addPlainType(sign, fmt::format("other_{}", m_plainTypes.size() + 1),
                             m_cells.unitOf(sign));
                m_plainTypes.back().label = excerptOf(m_signs.wordFor(sign.text));
            }
        }
    }

    /// Release 1 wrote only the name of a map's own type, which may now be that of a built-in one.
    bool addPlainTypesOfOtherSizes(const FoundBuildings& buildings)
    {
        std::set<const LayoutCells::Sign*> misfits;
        for (const Misfit& misfit : buildings.misfits) {
            misfits.insert(&m_cells.signAt(misfit.first));
        }
        bool hasAdded = false;
        for (LayoutCells::Sign& sign : m_cells.signs()) {
            const BuildingType* type = sign.meaning.type;
            const auto entry = m_found.grid.legend.find(lowered(sign.text));
            if (type == nullptr || type->sells || !misfits.contains(&sign) ||
                entry == m_found.grid.legend.end() || entry->second != type->name) {
                continue;
            }
            const TileRect size = m_cells.unitOf(sign);
            const auto [narrow, wide] = std::minmax(size.width, size.height);
            if (narrow > 1 && wide <= BuildingType::maxTilesAcross && !type->road) {
                addPlainType(sign, type->name, size);
                m_notes.push_back(
                    msg("\"%1\" is drawn %2 x %3, but %4 is %5 x %6: it is read as a type of the "
                        "map's own, which has that name and size and does nothing",
                        sign.text, size.width, size.height, type->definiteNoun(), type->width,
                        type->height));
                hasAdded = true;
            }
        }
        return hasAdded;
    }

    /// Says what each sign was taken for, unless that is its usual meaning.
    void noteWords()
    {
        std::vector<Message> readings;
        std::set<std::string> seen;
        int fromLegend = 0;
        for (const LayoutCells::Sign& sign : m_cells.signs()) {
            if (!sign.meaning.isKnown()) {
                continue;
            }
            fromLegend += m_signs.legendName(sign.text).empty() ? 0 : 1;
            const std::string_view word = m_signs.wordFor(sign.text);
            const std::string key = LayoutWords::keyOf(word);
            const Message noun = LayoutWords::nounOf(sign.meaning);
            if (m_exact.find(word) != sign.meaning && key != LayoutWords::keyOf(noun.english()) &&
                seen.insert(key).second) {
                readings.push_back(msg("\"%1\" as %2", excerptOf(word), noun));
            }
        }
        if (fromLegend > 0) {
            m_notes.push_back(plural("the legend gives %n sign(s)", fromLegend));
        }
        if (!readings.empty()) {
            m_notes.push_back(msg("words are read as follows: %1", join(readings)));
        }
    }

    void listSigns(LayoutReading& reading) const
    {
        using enum SignReading::Source;
        std::map<std::string, std::size_t> places;
        for (const LayoutCells::Sign& sign : std::span(m_cells.signs()).subspan(1)) {
            const std::string_view name = m_signs.legendName(sign.text);
            const std::string_view answer = m_signs.answerFor(sign.text);
            const std::string key = LayoutWords::keyOf(m_signs.wordFor(sign.text));
            const auto [place, isNew] = places.emplace(key, reading.signs.size());
            if (isNew) {
                const SignReading::Source source = sign.meaning.isKnown() ? Text : Unknown;
                reading.signs.push_back(
                    {excerptOf(name.empty() ? sign.text : fmt::format("{} = {}", sign.text, name)),
                     key, answer.empty() ? LayoutWords::idOf(sign.meaning) : std::string(answer),
                     answer.empty() ? source : Answer});
            }
            reading.signs[place->second].cells += sign.cells;
            if (!sign.meaning.isKnown() && !reading.fault) {
                reading.fault = Error{unknownSignText(sign.text, name, m_preamble.catalogue),
                                      m_found.grid.placeOf(sign.first)};
            }
        }
    }

    /// One note for each type that was left out.
    void noteMisfits(const FoundBuildings& buildings, LayoutReading& reading) const
    {
        std::map<const BuildingType*, std::size_t> cells;
        for (const Misfit& misfit : buildings.misfits) {
            cells[m_cells.at(misfit.first).type] += misfit.tiles.size();
        }
        for (const Misfit& misfit : buildings.misfits) {
            const BuildingType* type = m_cells.at(misfit.first).type;
            const std::size_t count = std::exchange(cells[type], 0);
            if (count > 0 && type == nullptr) {
                reading.notes.push_back(
                    plural("%n cell(s) with an unknown sign (is|are) left empty", count));
            } else if (count > 0) {
                reading.notes.push_back(plural("%n cell(s) of \"%1\" (is|are) left out. At %2, %3",
                                               count, m_found.grid.at(misfit.first),
                                               m_found.grid.placeOf(misfit.first),
                                               misfitText(m_cells, misfit)));
            }
        }
    }

    const FoundGrid& m_found;
    Preamble m_preamble;
    ExactSigns m_exact;
    LooseSigns m_signs;
    LayoutCells m_cells;
    std::deque<BuildingType> m_plainTypes;
    std::vector<Message> m_notes;
};

} // namespace

Result<LayoutReading> readLooseLayout(std::string_view text, const city::Catalogue& catalogue,
                                      const SignAnswers& answers, const ExactFailure& failure)
{
    const ExactSigns exact(catalogue, catalogue);
    const LayoutWords words(exact);
    std::map<std::string, bool, std::less<>> known;
    const Result<FoundGrid> found = findGrid(text, [&](std::string_view sign) {
        constexpr std::size_t mostRemembered = 4096;
        if (const auto entry = known.find(sign); entry != known.end()) {
            return entry->second;
        }
        const bool isKnown =
            words.find(sign).isKnown() || answers.contains(LayoutWords::keyOf(sign));
        return known.size() < mostRemembered ? known[std::string(sign)] = isKnown : isKnown;
    });
    if (!found) {
        return fail(failure.looksForeign
                        ? failure.error
                        : Error{msg("%1 (%2)", failure.error.cause, found.error().cause),
                                failure.error.place});
    }
    if (found->grid.width == 0) {
        return fail(failure.error);
    }
    return LooseReader(*found, catalogue, answers).read(failure);
}

} // namespace roam
