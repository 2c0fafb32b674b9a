// Firefox, worked through its Marionette protocol over a local socket.
#include "app/browser_posix.h"
#include "formats/files.h"

#include <QDir>
#include <QHostAddress>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTcpSocket>
#include <QTest>
#include <QUrl>

namespace tiltbox::test {
namespace {

class Firefox final : public Browser {
public:
    Firefox() {
        // With port 0 it takes a free one, and writes that into its profile.
        writeFile(m_profile.filePath("user.js"),
                  "user_pref('marionette.port', 0);\n"
                  "user_pref('dom.w3c_touch_events.enabled', 1);\n"
                  "user_pref('toolkit.legacyUserProfileCustomizations.stylesheets', true);\n");
        // Its window cannot otherwise be as narrow as a phone.
        QDir(m_profile.path()).mkdir("chrome");
        writeFile(m_profile.filePath("chrome/userChrome.css"),
                  ":root { min-width: 0 !important; } #navigator-toolbox { display: none !important; }");
        m_process.start(program(), {"--headless", "--marionette", "--no-remote", "--profile", m_profile.path()});
        const QString portFile = m_profile.filePath("MarionetteActivePort");
        if (!QTest::qWaitFor([&portFile] { return QFileInfo(portFile).size() > 0; }, 120'000))
            qFatal("Firefox did not start: %s", m_process.readAllStandardError().constData());
        m_socket.connectToHost(QHostAddress::LocalHost, readFile(portFile).trimmed().toUShort());
        receive();
        call("WebDriver:NewSession");
        // Its first page runs no script of ours.
        writeFile(m_profile.filePath("blank.html"), "<!DOCTYPE html>");
        open(m_profile.filePath("blank.html"));
    }

    ~Firefox() override {
        call("Marionette:Quit");
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Firefox)

    void open(const QString& path) override {
        call("WebDriver:Navigate", {{"url", QUrl::fromLocalFile(path).toString()}});
    }

    void resize(QSize viewport) override {
        call("WebDriver:SetWindowRect", {{"width", viewport.width()}, {"height", viewport.height()}});
        QTRY_COMPARE(QSize(evaluate("innerWidth").toInt(), evaluate("innerHeight").toInt()), viewport);
    }

    QJsonValue evaluate(const QString& script) override {
        // The page's policy forbids `eval`, and only a script element sees the page's own constants.
        return call(
            "WebDriver:ExecuteScript",
            {{"script",
              "const script = document.createElement('script');"
              "script.text = `try { window.result = (${arguments[0]}); } catch (error) { window.result = String(error); }`;"
              "document.head.append(script); script.remove(); return window.result;"},
             {"args", QJsonArray{script}}})["value"];
    }

    void touch(const std::vector<Stroke>& fingers) override {
        QJsonArray sources;
        for (const Stroke& stroke : fingers) {
            QJsonArray actions;
            for (const QPoint point : stroke) {
                actions << QJsonObject{{"type", "pointerMove"}, {"x", point.x()}, {"y", point.y()}};
                if (actions.size() == 1)
                    actions << QJsonObject{{"type", "pointerDown"}, {"button", 0}};
            }
            actions << QJsonObject{{"type", "pointerUp"}, {"button", 0}};
            sources << QJsonObject{{"type", "pointer"},
                                   {"id", QString::number(sources.size())},
                                   {"parameters", QJsonObject{{"pointerType", "touch"}}},
                                   {"actions", actions}};
        }
        call("WebDriver:PerformActions", {{"actions", sources}});
    }

    QString currentTab() override { return call("WebDriver:GetWindowHandle")["value"].toString(); }
    QString addTab() override { return call("WebDriver:NewWindow", {{"type", "tab"}})["handle"].toString(); }
    void goToTab(const QString& tab) override { call("WebDriver:SwitchToWindow", {{"handle", tab}, {"focus", true}}); }

private:
    void pressKey(const QString& code) override {
        // WebDriver's own characters for keys that type nothing.
        static const QHash<QString, char16_t> special{
            {"Tab", 0xe004},     {"Enter", 0xe006},      {"Escape", 0xe00c},   {"ArrowLeft", 0xe012},
            {"ArrowUp", 0xe013}, {"ArrowRight", 0xe014}, {"ArrowDown", 0xe015}};
        const QString key = special.contains(code) ? QString(QChar(special[code])) : code.right(1).toLower();
        const QJsonArray strokes{QJsonObject{{"type", "keyDown"}, {"value", key}},
                                 QJsonObject{{"type", "keyUp"}, {"value", key}}};
        call("WebDriver:PerformActions",
             {{"actions", QJsonArray{QJsonObject{{"type", "key"}, {"id", "keys"}, {"actions", strokes}}}}});
    }

    /// A message is its length, a colon and JSON.
    QJsonDocument receive() {
        const auto isWhole = [this] {
            const qsizetype colon = m_received.indexOf(':');
            return colon > 0 && m_received.size() > colon + m_received.left(colon).toInt();
        };
        while (!isWhole() && m_socket.waitForReadyRead(120'000))
            m_received += m_socket.readAll();
        const qsizetype start = m_received.indexOf(':') + 1;
        const int length = m_received.left(start - 1).toInt();
        QJsonDocument message = QJsonDocument::fromJson(m_received.mid(start, length));
        m_received.remove(0, start + length);
        return message;
    }

    QJsonObject call(const QString& command, const QJsonObject& parameters = {}) {
        const QByteArray request =
            QJsonDocument(QJsonArray{0, ++m_lastCall, command, parameters}).toJson(QJsonDocument::Compact);
        m_socket.write(QByteArray::number(request.size()) + ':' + request);
        const QJsonArray reply = receive().array();
        if (reply.at(2).isObject())
            QTest::qFail(qPrintable(command + ": " + reply.at(2)["message"].toString()), __FILE__, __LINE__);
        return reply.at(3).toObject();
    }

    QTcpSocket m_socket;
    QByteArray m_received;
    int m_lastCall = 0;
};

} // namespace

std::unique_ptr<Browser> startFirefox() {
    return std::make_unique<Firefox>();
}

} // namespace tiltbox::test
