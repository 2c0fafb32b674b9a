// A real headless browser with a touch screen: Chromium, or Firefox if TILTBOX_BROWSER says so.
#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QRect>
#include <QTemporaryDir>

#include <memory>

namespace tiltbox::test {

class Browser {
public:
    /// Where one finger comes down, and then where it goes.
    using Stroke = std::vector<QPoint>;
    static constexpr QSize kPhone{360, 740};

    /// Empty if there is none.
    static QString program();
    static std::unique_ptr<Browser> start();

    Browser() = default;
    virtual ~Browser() = default;
    Q_DISABLE_COPY_MOVE(Browser)

    virtual void open(const QString& path) = 0;
    virtual void resize(QSize viewport) = 0;
    /// Of an expression. An exception comes back as its text.
    virtual QJsonValue evaluate(const QString& script) = 0;
    /// The fingers move together, so their strokes must be equally long.
    virtual void touch(const std::vector<Stroke>& fingers) = 0;
    virtual QString currentTab() = 0;
    virtual QString addTab() = 0;
    virtual void goToTab(const QString& tab) = 0;

    QString textOf(const QString& id);
    QRect rectOf(const QString& id);
    /// Codes separated by spaces, such as "ArrowUp KeyZ".
    void press(const QString& keys);
    void tap(const QString& id);
    /// From the middle of the board.
    void swipe(QPoint by);

protected:
    virtual void pressKey(const QString& code) = 0;

    QTemporaryDir m_profile;
    QProcess m_process;
};

std::unique_ptr<Browser> startChromium();
std::unique_ptr<Browser> startFirefox();

} // namespace tiltbox::test
