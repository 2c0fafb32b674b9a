// The choices that outlast a run of the app.
#pragma once

#include "gui/base/theme.h"
#include "judge/judge.h"
#include "judge/program.h"

#include <QObject>
#include <QSettings>

namespace tiltbox::gui {

class Preferences : public QObject {
    Q_OBJECT

public:
    ThemeChoice themeChoice() const {
        return static_cast<ThemeChoice>(std::clamp(m_settings.value("theme").toInt(), 0, 2));
    }
    void setThemeChoice(ThemeChoice choice) { set("theme", static_cast<int>(choice)); }
    /// Empty to follow the system.
    QString language() const { return m_settings.value("language").toString(); }
    void setLanguage(const QString& language) { set("language", language); }
    /// The number of the first row and column.
    int origin() const { return m_settings.value("countFromZero").toBool() ? 0 : 1; }
    void setOrigin(int origin) { set("countFromZero", origin == 0); }
    bool solvesLive() const { return m_settings.value("solveLive", true).toBool(); }
    void setSolvesLive(bool live) { set("solveLive", live); }
    bool showsDeadSquares() const { return m_settings.value("deadSquares").toBool(); }
    void setShowsDeadSquares(bool shown) { set("deadSquares", shown); }

    bool showsSidebar() const { return m_settings.value("sidebar", true).toBool(); }
    void setShowsSidebar(bool shown) { set("sidebar", shown); }
    bool showsPresentingKeys() const { return m_settings.value("presentingKeys", true).toBool(); }
    void setShowsPresentingKeys(bool shown) { set("presentingKeys", shown); }

    Limits limits() const;
    void setLimits(int seconds, int mebibytes);
    const Judge& judgeOf(PuzzleKind puzzle) const;
    void chooseJudge(const Judge& judge);
    /// The source file that was last tested.
    QString programPath() const { return m_settings.value("program").toString(); }
    void setProgramPath(const QString& path) { m_settings.setValue("program", path); }

    ToolPaths tools() const;
    void setTools(const ToolPaths& tools);

    /// Newest first.
    QStringList recentFiles() const { return m_settings.value("recentFiles").toStringList(); }
    void addRecentFile(const QString& path);
    /// The file that was last opened or saved. It is given once, so that one that no longer opens is not tried at every
    /// start.
    QString takeLastFile();

signals:
    void changed();

private:
    void set(const QString& key, const QVariant& value);

    QSettings m_settings;
};

} // namespace tiltbox::gui
