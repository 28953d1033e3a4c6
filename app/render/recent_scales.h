#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace roam::render {

/// The scales at which a cache has recently rendered images. Those images are stretched and shown
/// until the ones for the current scale are ready.
class RecentScales {
public:
    /// Returns the scale to render at, and records it as the most recent. During a zoom the scale
    /// is rounded to a power of the square root of 2, so that many video frames can share one
    /// image.
    double use(double shown, bool zooming)
    {
        constexpr std::size_t max = 4;
        const double scale = zooming ? std::exp2(std::round(2 * std::log2(shown)) / 2) : shown;
        std::erase(m_scales, scale);
        m_scales.insert(m_scales.begin(), scale);
        m_scales.resize(std::min(m_scales.size(), max));
        return scale;
    }

    /// Returns the scales, most recent first.
    std::span<const double> all() const { return m_scales; }

    /// Whether an image is neither too fine nor too coarse to be shown at another scale.
    static bool canStandIn(double made, double shown)
    {
        return made < 4 * shown && made > shown / 8;
    }

private:
    std::vector<double> m_scales;
};

} // namespace roam::render
