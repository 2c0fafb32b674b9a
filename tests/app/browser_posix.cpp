#include "app/browser_posix.h"

#include <QStandardPaths>

namespace tiltbox::test {
namespace {

bool isFirefoxWanted() {
    return qgetenv("TILTBOX_BROWSER") == "firefox";
}

} // namespace

QString Browser::program() {
    for (const QString& name : isFirefoxWanted() ? QStringList{"firefox-esr", "firefox"}
                                                 : QStringList{"chromium", "chromium-browser", "google-chrome"})
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return path;
    return {};
}

std::unique_ptr<Browser> Browser::start() {
    std::unique_ptr<Browser> browser = isFirefoxWanted() ? startFirefox() : startChromium();
    browser->resize(kPhone);
    return browser;
}

QString Browser::textOf(const QString& id) {
    return evaluate("document.getElementById('" + id + "').innerText").toString();
}

QRect Browser::rectOf(const QString& id) {
    const QJsonValue box = evaluate("document.getElementById('" + id + "').getBoundingClientRect().toJSON()");
    return QRectF(box["x"].toDouble(), box["y"].toDouble(), box["width"].toDouble(), box["height"].toDouble()).toRect();
}

void Browser::press(const QString& keys) {
    for (const QString& key : keys.split(u' '))
        pressKey(key);
}

void Browser::tap(const QString& id) {
    touch({{rectOf(id).center()}});
}

void Browser::swipe(QPoint by) {
    const QPoint from = rectOf("board").center();
    touch({{from, from + by / 2, from + by}});
}

} // namespace tiltbox::test
