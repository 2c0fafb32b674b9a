// The line above the board. It says what the keys and clicks do now, and offers the next thing to do.
#pragma once

#include "gui/base/widgets.h"
#include "gui/model/workspace.h"

#include <QFrame>

namespace tiltbox::gui {

class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(Workspace& workspace);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    struct Message {
        QString text;
        bool isProminent = false;
        QString button;
        std::function<void()> action;
    };

    void refresh();
    Message message() const;
    Message presentationMessage() const;

    Workspace& m_workspace;
    QLabel* m_text = makeNote({}, Tone::Muted, "bannerText");
    QPushButton* m_button;
    /// It takes the place of the message's text while the timer runs.
    QString m_refusal;
    QTimer m_refusalTimer;
};

} // namespace tiltbox::gui
