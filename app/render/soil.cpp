#include "app/render/soil.h"

namespace roam::render {
namespace {

/// Returns a ramp that rises from 0 to 1 as `share` crosses `border`, over a width of 1 /
/// `sharpness`.
float ramp(float share, float border, float sharpness)
{
    return std::clamp((share - border) * sharpness + 0.5F, 0.0F, 1.0F);
}

Rgb dryColour(const Soil& soil, float sharpness)
{
    const float tone = 0.72F * soil[Soil::Patches] + 0.28F * soil[Soil::Grain];
    const float wobble = 0.22F * (soil[Soil::Grain] - 0.5F);
    const float soft = std::min(sharpness, 14.0F);
    Rgb colour = mix(Rgb(0x8db356), Rgb(0xb7c66a), tone);
    const auto cover = [&](Rgb dark, Rgb light, float amount) {
        if (amount > 0) {
            colour = mix(colour, mix(dark, light, tone), amount);
        }
    };
    cover(Rgb(0xb2c85e), Rgb(0xd6d878), ramp(soil[Soil::Meadow] + wobble, 0.5F, 3));
    cover(Rgb(0x5d8c48), Rgb(0x7ba052), ramp(soil[Soil::Forest] + wobble, 0.45F, 2));
    cover(Rgb(0xa9a088), Rgb(0xc6bca0), ramp(soil[Soil::Rock] + wobble, 0.45F, soft));
    const float beach = soil[Soil::Sand] + 3 * soil[Soil::Wet] * (1 - soil[Soil::Rock]);
    cover(Rgb(0xe8d198), Rgb(0xf7e7b8), ramp(beach + wobble, 0.5F, soft));
    return mix(colour, Rgb(0xcdb683), 0.8F * ramp(soil[Soil::Wet], 0.44F, 7));
}

Rgb wetColour(const Soil& soil, float wet, float sharpness)
{
    const float depth = soil[Soil::Depth] + 0.09F * (soil[Soil::Patches] - 0.5F);
    const Rgb colour = depth < 0.5F ? mix(Rgb(0x92e0d0), Rgb(0x3fb2cb), (depth - 0.15F) / 0.35F)
                                    : mix(Rgb(0x3fb2cb), Rgb(0x1f6cab), (depth - 0.5F) / 0.55F);
    const float surf = 1 - ramp(wet, 0.54F + 0.07F * soil[Soil::Grain], sharpness);
    const float wave = ramp(wet, 0.73F, sharpness) - ramp(wet, 0.77F, sharpness);
    return mix(colour, Rgb(0xfafffb), 0.85F * surf + wave * (0.8F * soil[Soil::Grain] - 0.1F));
}

} // namespace

Rgb colourOf(const Soil& soil, float sharpness)
{
    const float wet = soil[Soil::Wet] + 0.08F * (soil[Soil::Grain] - 0.5F);
    const float water = ramp(wet, 0.5F, sharpness);
    if (water == 0) {
        return dryColour(soil, sharpness);
    }
    const Rgb sea = wetColour(soil, wet, sharpness);
    return water == 1 ? sea : mix(dryColour(soil, sharpness), sea, water);
}

} // namespace roam::render
