#pragma once

namespace roam::desktop {

/// Set this property of a menu to the size of its icons in pixels.
inline constexpr auto iconSizeProperty = "iconSizePx";

enum class Theme { Dark, Light };

/// Sets the application's style and palette, which the QML, the plots and the icons all follow.
void applyTheme(Theme theme);

/// Returns the theme that the user chose, which is saved in the settings.
Theme chosenTheme();
void chooseTheme(Theme theme);

/// Sets up the application. Call this before making the first window.
void prepareApplication();

} // namespace roam::desktop
