#pragma once

namespace roam::desktop {

enum class Theme { Dark, Light };

/// Sets the application's style and palette, which the QML, the plots and the icons all follow.
void applyTheme(Theme theme);

/// The user's choice, which is remembered.
Theme chosenTheme();
void chooseTheme(Theme theme);

/// What the whole application needs before its first window.
void prepareApplication();

} // namespace roam::desktop
