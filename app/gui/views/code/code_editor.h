// A field for source code, with line numbers for the compiler's messages to point at.
#pragma once

#include <QPlainTextEdit>

namespace tiltbox::gui {

class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    CodeEditor();

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void placeGutter();
    void paintGutter();

    QWidget* m_gutter = new QWidget(this);
};

} // namespace tiltbox::gui
