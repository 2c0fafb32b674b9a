// Pages of a PDF that are filled from top to bottom. Lengths are in 96ths of an inch, as pixels are in a picture.
#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace tiltbox::gui {

class Paper {
public:
    explicit Paper(const QString& title);

    QPainter& painter() { return m_painter; }
    int width() const { return m_writer.width(); }

    /// What comes next begins a page, with this at the foot of each.
    void beginPart(const QString& footer);
    /// Turns the page unless so much is left of it, or it is still blank.
    void keepTogether(int height);
    /// The next stretch of the page.
    QRect take(int height);
    /// Wrapped, and over as many pages as it needs.
    void write(const QString& text, const QFont& font);
    int heightOf(const QString& text, const QFont& font);
    /// Room between two things, unless a page ends there.
    void skip(int height) { m_top += height; }
    QByteArray finish();

private:
    void turnPage();

    QBuffer m_buffer;
    QPdfWriter m_writer{&m_buffer};
    QPainter m_painter;
    QString m_footer;
    int m_top = 0;
    int m_pageCount = 0;
    int m_pageOfPart = 0;
};

} // namespace tiltbox::gui
