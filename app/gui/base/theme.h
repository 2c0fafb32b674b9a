// The colours of the light and the dark theme.
#pragma once

#include <QColor>
#include <array>

namespace tiltbox::gui {

/// What a text is for, which gives it its colour.
enum class Tone : std::uint8_t { Plain, Muted, Heading, Good, Warning, Bad };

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

    double gridOpacity = 0.14;

    bool isDark() const { return floor.lightness() < 128; }
    QColor colourOf(Tone tone) const {
        return std::array{text, muted, text, good, warning, bad}[static_cast<std::size_t>(tone)];
    }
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
