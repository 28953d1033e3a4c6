#pragma once

/// \file
/// The wind of a race, from a forecast or from the built-in weather, and its currents.

#include "core/modules/sail/earth/forecast.h"

namespace roam::sail {

struct GribFile {
    std::string file;

    bool operator==(const GribFile&) const = default;

    static void fields(auto& self, auto& visit) { visit({"file"}, self.file); }
};

/// The weather as a document gives it.
struct Weather {
    enum class Kind { Steady, Shifting, Lows, Forecast };

    Kind kind = Kind::Steady;
    double speedKn = 14;
    double fromDeg = 270;
    double shiftDeg = 15; ///< The most that a shifting wind swings either way.
    int periodS = 1800;   ///< About how long a shifting wind takes to swing and return.
    /// How long the built-in weather has run at tick 0, for a race whose start was put off.
    std::optional<std::int64_t> offsetS;
    std::optional<std::string> file;
    std::vector<GribFile> moreFiles;    ///< Joined to `file`, and like it read only for a forecast.
    std::vector<GribFile> currentFiles; ///< Their currents apply with any kind of wind.
    Interpolation interpolation = Interpolation::Hybrid;
    bool holdLastWind = false; ///< Keeps the last wind after the forecast and in its gaps.

    /// `file`, if there is one, and then `moreFiles`.
    std::vector<GribFile> forecastFiles() const;
    void setForecastFiles(std::vector<GribFile> files);

    bool operator==(const Weather&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit(defaulted("kind"), self.kind);
        visit(defaulted("speed_kn", "kn"), self.speedKn);
        visit(defaulted("from_deg", "°"), self.fromDeg);
        visit(defaulted("shift_deg", "°"), self.shiftDeg);
        visit(defaulted("period_s", "s"), self.periodS);
        visit({"offset_s", "s"}, self.offsetS);
        visit({"file"}, self.file);
        // An empty list is read, but is neither saved nor hashed.
        constexpr bool isReading = !std::is_const_v<std::remove_reference_t<decltype(self)>>;
        if (isReading || !self.moreFiles.empty()) {
            visit(defaulted("more_files"), self.moreFiles);
        }
        if (isReading || !self.currentFiles.empty()) {
            visit(defaulted("current_files"), self.currentFiles);
        }
        visit(defaulted("interpolation"), self.interpolation);
        visit(addedFlag("hold_last_wind"), self.holdLastWind);
    }
};

constexpr std::array<std::string_view, 4> namesOf(Weather::Kind /*kind*/)
{
    return {translatable("steady"), translatable("shifting"), translatable("lows"),
            translatable("forecast")};
}

/// One way in which the weather may turn out.
struct WindVariant {
    int member = 0;   ///< Of an ensemble: see Forecast::wind().
    double scale = 1; ///< Multiplies the wind's speed.
    int lateS = 0;    ///< The wind and the currents arrive this much later. Negative is early.
};

/// The wind and the currents of one race, anywhere and at any second.
class WindField {
public:
    WindField() : WindField(Weather()) {}
    /// A forecast's `forecast` must be set before the wind is read.
    explicit WindField(Weather weather, std::uint64_t seed = 0, UtcSeconds start = 0);

    const Weather& weather() const { return m_weather; }
    std::uint64_t seed() const { return m_seed; }

    Wind at(LatLon place, Tick tick) const;

    bool hasCurrents() const { return currents != nullptr; }
    /// East and north, in knots. It is still water where the files give no current.
    Point currentAt(LatLon place, Tick tick) const { return current(place, tick).flowKn; }
    /// The same, with the reason where there is none.
    Current current(LatLon place, Tick tick) const;

    /// What the files hold that could not be used.
    std::vector<Message> warnings() const;

    /// 1 without an ensemble.
    int memberCount() const { return forecast ? forecast->memberCount() : 1; }
    /// This weather as that variant, in place of any earlier one. A member that the forecast lacks
    /// is member 0.
    WindField varied(const WindVariant& variant) const;

    std::shared_ptr<const Forecast> forecast; ///< Set when the weather is a forecast.
    std::shared_ptr<const Forecast> currents; ///< Set when any file has currents.
    UtcSeconds startUtc = 0;

private:
    /// A depression of the built-in weather, at tick 0.
    struct Low {
        LatLon centre;
        double peakKn = 0;

        Point flowAt(LatLon place, double parallelScale, double hours) const;
    };
    static constexpr int lowsRoundEarth = 8;

    Tick secondOf(Tick tick) const { return tick / ticksPerSecond - m_variant.lateS; }
    Wind unscaled(LatLon place, Tick second) const;
    Wind amongLows(LatLon place, double seconds) const;

    Weather m_weather;
    std::uint64_t m_seed = 0;
    WindVariant m_variant;
    Point m_steadyFlowKn;
    std::array<std::array<Low, lowsRoundEarth>, 2> m_lows; ///< The north's, then the south's.
};

} // namespace roam::sail
