#include "core/world/climate.h"

#include "core/base/random.h"

namespace roam {
namespace {

/// The factor by which the height's amplitude falls with each octave. A value over 0.5 keeps coasts
/// ragged at every zoom.
constexpr double heightGain = 0.57;

/// Smooth noise with features about a unit across.
double gradientNoise(std::uint64_t seed, Point place)
{
    // Truncating a positive number rounds it down, and is much quicker than std::floor().
    constexpr double offset = 1 << 20;
    const auto column = static_cast<std::int64_t>(place.x + offset);
    const auto row = static_cast<std::int64_t>(place.y + offset);
    const Point within{place.x + offset - static_cast<double>(column),
                       place.y + offset - static_cast<double>(row)};
    const auto slope = [&](int right, int down) {
        const std::uint64_t bits = scramble(seed + (column + right) + ((row + down) << 32));
        return (static_cast<std::int16_t>(bits) * (within.x - right) +
                static_cast<std::int16_t>(bits >> 16) * (within.y - down)) *
               0x1p-15;
    };
    const auto ease = [](double t) { return t * t * (3 - 2 * t); };
    const double across = ease(within.x);
    const double top = slope(0, 0) * (1 - across) + slope(1, 0) * across;
    const double bottom = slope(0, 1) * (1 - across) + slope(1, 1) * across;
    return top + (bottom - top) * ease(within.y);
}

struct Octaves {
    double longestTiles;
    double shortestTiles;
    double gain;
};

double fractal(std::uint64_t seed, Point place, const Octaves& octaves)
{
    double sum = 0;
    double amplitude = 1;
    place = place * (1 / octaves.longestTiles);
    for (int octave = 0; octaves.shortestTiles * (1 << octave) <= octaves.longestTiles; ++octave) {
        seed += 0x9e3779b97f4a7c15;
        sum += amplitude * gradientNoise(seed, place);
        amplitude *= octaves.gain;
        // Each octave is rotated as well as doubled in frequency, so that no two octaves share a
        // lattice.
        place = {1.6 * place.x + 1.2 * place.y + 0.37, 1.6 * place.y - 1.2 * place.x + 0.71};
    }
    return sum;
}

} // namespace

Climate Climate::between(const Climate& from, const Climate& to, double fraction)
{
    const auto mixed = [&](double Climate::* field) {
        return from.*field + (to.*field - from.*field) * fraction;
    };
    return {mixed(&Climate::height), mixed(&Climate::moisture), mixed(&Climate::patch),
            mixed(&Climate::settlement)};
}

ClimateMap::ClimateMap(std::int64_t seed, int width, int height)
    : m_seed(noise(seed)),
      m_size{1.0 * width, 1.0 * height},
      m_continentTiles(std::max(64.0, std::sqrt(m_size.x * m_size.y) / 4))
{
}

double ClimateMap::heightAt(Point place, double finestTiles) const
{
    // The land sinks over the outer tenth of the map.
    const double inland = std::min(
        {place.x / m_size.x, 1 - place.x / m_size.x, place.y / m_size.y, 1 - place.y / m_size.y});
    const double rim = std::max(0.0, 1 - 10 * inland);
    return fractal(m_seed, place, {m_continentTiles, std::max(10.0, finestTiles), heightGain}) -
           0.6 * rim * rim;
}

Climate ClimateMap::at(Point place, double height, double finestTiles) const
{
    const auto field = [&](int key, double longestTiles, double shortestTiles, double gain) {
        return fractal(noise(m_seed, key), place,
                       {longestTiles, std::max(shortestTiles, finestTiles), gain});
    };
    return {.height = height,
            .moisture = field(1, m_continentTiles / 2, 128, 0.62),
            .patch = field(2, 72, 16, 0.5),
            .settlement = field(3, std::clamp(m_continentTiles / 8, 96.0, 12'000.0), 48, 0.62)};
}

double ClimateMap::roughness(double tiles) const
{
    double amplitude = 1;
    for (int octave = 0; tiles * (1 << octave) < m_continentTiles; ++octave) {
        amplitude *= heightGain;
    }
    return amplitude;
}

} // namespace roam
