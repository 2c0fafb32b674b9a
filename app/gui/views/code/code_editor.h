// A field for source code, with line numbers for the compiler's messages to point at.
#pragma once

#include <QPlainTextEdit>

namespace tiltbox::gui {

class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    CodeEditor();

    /// Tints that line, counted from 1, and brings it into sight. With 0, none is marked.
    void markLine(int line);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void placeGutter();
    void paintGutter();

    int m_markedLine = 0;
    QWidget* m_gutter = new QWidget(this);
};

} // namespace tiltbox::gui
