// A real headless Chromium, worked through its DevTools protocol over a pipe.
#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace tiltbox::test {

class Browser {
public:
    /// Empty if there is none.
    static QString program();

    Browser();
    ~Browser();
    Q_DISABLE_COPY_MOVE(Browser)

    /// On a touch screen of a phone's size.
    void open(const QString& path);
    /// An exception comes back as its text.
    QJsonValue evaluate(const QString& script);
    QString textOf(const QString& id);
    /// Codes separated by spaces, such as "ArrowUp KeyZ".
    void press(const QString& keys);
    void tap(const QString& id);
    /// From the middle of the board.
    void swipe(QPoint by);

private:
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});
    QPoint middleOf(const QString& id);
    void touch(const std::vector<QPoint>& points);

    QTemporaryDir m_profile;
    QProcess m_process;
    QByteArray m_received;
    QString m_session;
    int m_lastCall = 0;
};

} // namespace tiltbox::test
