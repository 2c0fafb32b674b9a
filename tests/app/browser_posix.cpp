#include "app/browser_posix.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QTest>
#include <QUrl>

#include <unistd.h>

namespace tiltbox::test {

QString Browser::program() {
    for (const char* name : {"chromium", "chromium-browser", "google-chrome"})
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return path;
    return {};
}

Browser::Browser() {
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
    const QJsonValue target = call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
    m_session = call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})["sessionId"].toString();
    call("Emulation.setDeviceMetricsOverride",
         {{"width", 360}, {"height", 740}, {"deviceScaleFactor", 1}, {"mobile", true}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", true}});
}

Browser::~Browser() {
    m_session.clear();
    call("Browser.close");
    m_process.waitForFinished();
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters) {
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

void Browser::open(const QString& path) {
    evaluate("window.isStale = true");
    call("Page.navigate", {{"url", QUrl::fromLocalFile(path).toString()}});
    QVERIFY2(
        QTest::qWaitFor([this] { return evaluate("!window.isStale && document.readyState") == "complete"; }, 120'000),
        m_process.readAllStandardError().right(2000));
}

QJsonValue Browser::evaluate(const QString& script) {
    const QJsonObject result =
        call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}})["result"].toObject();
    return result.contains("value") ? result["value"] : result["description"];
}

QString Browser::textOf(const QString& id) {
    return evaluate("document.getElementById('" + id + "').innerText").toString();
}

void Browser::press(const QString& keys) {
    for (const QString& key : keys.split(u' '))
        for (const char* type : {"keyDown", "keyUp"})
            call("Input.dispatchKeyEvent", {{"type", type}, {"code", key}});
}

QPoint Browser::middleOf(const QString& id) {
    const QJsonValue box = evaluate("document.getElementById('" + id + "').getBoundingClientRect().toJSON()");
    return QRectF(box["x"].toDouble(), box["y"].toDouble(), box["width"].toDouble(), box["height"].toDouble())
        .center()
        .toPoint();
}

void Browser::touch(const std::vector<QPoint>& points) {
    for (const QPoint& point : points)
        call("Input.dispatchTouchEvent",
             {{"type", &point == points.data() ? "touchStart" : "touchMove"},
              {"touchPoints", QJsonArray{QJsonObject{{"x", point.x()}, {"y", point.y()}}}}});
    call("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", QJsonArray()}});
}

void Browser::tap(const QString& id) {
    touch({middleOf(id)});
}

void Browser::swipe(QPoint by) {
    const QPoint from = middleOf("board");
    touch({from, from + by / 2, from + by});
}

} // namespace tiltbox::test
