#include "gui/base/theme.h"

#include "formats/files.h"

#include <QApplication>
#include <QPalette>
#include <QPixmapCache>
#include <mutex>

namespace tiltbox::gui {
namespace {

const Theme& darkTheme() {
    static const Theme dark{.panel = 0x1d2129,
                            .backdrop = 0x14171d,
                            .field = 0x2a303b,
                            .line = 0x343b48,
                            .text = 0xe6e9ef,
                            .muted = 0x9ba5b7,
                            .accent = 0x3f7ff5,
                            .accentWash = 0x243659,
                            .good = 0x5bd192,
                            .warning = 0xf0b84d,
                            .bad = 0xff8078,
                            .wall = 0x626c83,
                            .floor = 0x262b36,
                            .grid = 0xc8d2e6,
                            .gridOpacity = 0.11};
    return dark;
}

bool isDark = false;

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.field, colours.panel);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, mixed(colours.muted, colours.panel, 0.4));
    }
    palette.setColor(QPalette::Base, colours.panel);
    palette.setColor(QPalette::AlternateBase, colours.field);
    palette.setColor(QPalette::ToolTipBase, colours.panel);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    QString sheet = QString::fromUtf8(readFile(":/style.qss"));
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@panel", colours.panel},
        {"@backdrop", colours.backdrop},
        {"@field", colours.field},
        {"@link", mixed(colours.accent, colours.text, colours.isDark() ? 0.45 : 0.1)},
        {"@line", colours.line},
        {"@text", colours.text},
        {"@muted", colours.muted},
        {"@wash", colours.accentWash},
        {"@accent", colours.accent},
        {"@good", colours.good},
        {"@warning", colours.warning},
        {"@bad", colours.bad},
        {"@success", mixed(colours.field, colours.good, 0.2)},
        {"@alarm", mixed(colours.field, colours.bad, 0.18)},
        {"@faint", mixed(colours.muted, colours.panel, 0.4)}};
    for (const auto& [name, colour] : names)
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

const Theme& lightTheme() {
    static const Theme light{.panel = 0xffffff,
                             .backdrop = 0xeceff4,
                             .field = 0xf3f5f8,
                             .line = 0xdbe0e8,
                             .text = 0x1c2230,
                             .muted = 0x5f6b7f,
                             .accent = 0x2b69e6,
                             .accentWash = 0xdfe9ff,
                             .good = 0x16794a,
                             .warning = 0x946200,
                             .bad = 0xc4302b,
                             .wall = 0x3a4253,
                             .floor = 0xfcfaf5,
                             .grid = 0x6b5d3f};
    return light;
}

const Theme& paperTheme() {
    static const Theme paper = [] {
        Theme theme = lightTheme();
        theme.text = theme.grid = Qt::black;
        theme.muted = 0x444444;
        theme.line = 0x777777;
        theme.wall = 0xb4b4b4;
        theme.floor = Qt::white;
        theme.gridOpacity = 0.5;
        return theme;
    }();
    return paper;
}

const Theme& theme() {
    return isDark ? darkTheme() : lightTheme();
}

void applyTheme(ThemeChoice choice) {
    // Qt 6.4 cannot say which scheme the desktop uses, but the palette it starts with shows it.
    static const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    static std::once_flag styleIsSet;
    std::call_once(styleIsSet, [] { QApplication::setStyle("Fusion"); });
    isDark = choice == ThemeChoice::Dark || (choice == ThemeChoice::System && systemIsDark);
    QPixmapCache::clear();
    // Replacing one sheet by another makes Qt 6.4 visit widgets that are gone; removing it first does not.
    qApp->setStyleSheet({});
    QApplication::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetOf(theme()));
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int first, int second) { return qRound(first + (second - first) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace tiltbox::gui
