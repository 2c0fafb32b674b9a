// Chromium, worked through its DevTools protocol over a pipe.
#include "app/browser_posix.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>
#include <QUrl>

#include <unistd.h>

namespace tiltbox::test {
namespace {

class Chromium final : public Browser {
public:
    Chromium() {
        QStringList arguments{"--headless",
                              "--disable-gpu",
                              "--disable-quic",
                              "--no-first-run",
                              "--disable-background-networking",
                              "--disable-component-update",
                              "--disable-sync",
                              "--disable-dev-shm-usage",
                              "--lang=en-US",
                              "--remote-debugging-pipe",
                              "--user-data-dir=" + m_profile.path()};
        // Chromium refuses to start as root otherwise.
        if (geteuid() == 0)
            arguments << "--no-sandbox";
        // It reads from descriptor 3 and writes to 4.
        m_process.start("sh", QStringList{"-c", "exec \"$0\" \"$@\" 3<&0 4>&1 </dev/null >&2", program()} + arguments);
        goToTab(addTab());
    }

    ~Chromium() override {
        m_session.clear();
        call("Browser.close");
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Chromium)

    void open(const QString& path) override {
        evaluate("window.isStale = true");
        call("Page.navigate", {{"url", QUrl::fromLocalFile(path).toString()}});
        QVERIFY2(QTest::qWaitFor([this] { return evaluate("!window.isStale && document.readyState") == "complete"; },
                                 120'000),
                 m_process.readAllStandardError().right(2000));
    }

    void resize(QSize viewport) override {
        call("Emulation.setDeviceMetricsOverride",
             {{"width", viewport.width()}, {"height", viewport.height()}, {"deviceScaleFactor", 1}, {"mobile", true}});
        call("Emulation.setTouchEmulationEnabled", {{"enabled", true}});
    }

    QJsonValue evaluate(const QString& script) override {
        const QJsonObject result =
            call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}})["result"].toObject();
        return result.contains("value") ? result["value"] : result["description"];
    }

    void touch(const std::vector<Stroke>& fingers) override {
        for (std::size_t moment = 0; moment < fingers.front().size(); ++moment) {
            QJsonArray points;
            for (const Stroke& stroke : fingers)
                points << QJsonObject{{"x", stroke[moment].x()}, {"y", stroke[moment].y()}, {"id", points.size()}};
            call("Input.dispatchTouchEvent",
                 {{"type", moment == 0 ? "touchStart" : "touchMove"}, {"touchPoints", points}});
        }
        call("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", QJsonArray()}});
    }

    QString currentTab() override { return m_session; }

    QString addTab() override {
        const QString before = std::exchange(m_session, {});
        const QJsonValue target = call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
        const QJsonObject attached = call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}});
        m_session = before;
        return attached["sessionId"].toString();
    }

    void goToTab(const QString& tab) override {
        m_session = tab;
        call("Page.bringToFront");
    }

private:
    void pressKey(const QString& code) override {
        // The browser's own handling of a key goes by its Windows code.
        const int number = code == u"Tab" ? 9 : (code == u"ArrowDown" ? 40 : 0);
        for (const char* type : {"keyDown", "keyUp"})
            call("Input.dispatchKeyEvent",
                 {{"type", type}, {"code", code}, {"key", code}, {"windowsVirtualKeyCode", number}});
    }

    QJsonObject call(const QString& method, const QJsonObject& parameters = {}) {
        QJsonObject request{{"id", ++m_lastCall}, {"method", method}, {"params", parameters}};
        if (!m_session.isEmpty())
            request["sessionId"] = m_session;
        m_process.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
        while (m_received.contains('\0') || m_process.waitForReadyRead(120'000)) {
            m_received += m_process.readAllStandardOutput();
            const qsizetype end = m_received.indexOf('\0');
            const QJsonObject message =
                QJsonDocument::fromJson(m_received.first(end + 1).chopped(end < 0 ? 0 : 1)).object();
            m_received.remove(0, end + 1);
            if (message["id"] == m_lastCall)
                return message["result"].toObject();
        }
        return {};
    }

    QByteArray m_received;
    QString m_session;
    int m_lastCall = 0;
};

} // namespace

std::unique_ptr<Browser> startChromium() {
    return std::make_unique<Chromium>();
}

} // namespace tiltbox::test
