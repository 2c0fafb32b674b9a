// The colours of the light and the dark theme.
#pragma once

#include <QColor>

namespace tiltbox::gui {

struct Theme {
    QColor panel;
    QColor backdrop;
    QColor field;
    QColor line;
    QColor text;
    QColor muted;
    QColor accent;
    QColor accentWash;
    QColor good;
    QColor warning;
    QColor bad;

    QColor wall;
    QColor floor;
    QColor grid;
    /// Cells that the search reached at an earlier depth.
    QColor earlier;
    double gridOpacity = 0.14;

    bool isDark() const { return floor.lightness() < 128; }
};

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

const Theme& lightTheme();
/// Little ink, and nothing that is lost in black and white.
const Theme& paperTheme();
/// The one in use.
const Theme& theme();
/// Restyles the whole application.
void applyTheme(ThemeChoice choice);

QColor withAlpha(QColor colour, double alpha);
QColor mixed(const QColor& from, const QColor& to, double share);

} // namespace tiltbox::gui
