// Small makers of widgets that all panels and dialogs share. Every label is plain text, so users' text stays text.
#pragma once

#include "gui/base/theme.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace tiltbox::gui {

QLabel* makeLabel(const QString& text = {}, Tone tone = Tone::Plain, const char* name = "");
/// A label that wraps.
QLabel* makeNote(const QString& text = {}, Tone tone = Tone::Muted, const char* name = "");
/// A line of code that wraps.
QLabel* makeSourceLine(const char* name);
/// The large words at the top of a panel.
QLabel* makeHeadline(const char* name);
/// Hides the label while it has no text.
void showNote(QLabel* label, const QString& text, Tone tone);
void setStyleProperty(QWidget* widget, const char* property, const QVariant& value);
/// Fixed in width, and of the usual size.
QFont codeFont();
void scaleFont(QWidget* widget, double factor, QFont::Weight weight = QFont::DemiBold);

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// An action as a button with a frame and its words; the main one of a tab is in the accent colour.
QToolButton* makeTextButton(QAction* action, bool isMain = false);
/// It opens the action's menu.
QToolButton* makeMenuButton(QAction* action);
/// What `makeMenuButton` does, for a class of its own.
void setUpMenuButton(QToolButton& button);
QPushButton* makeButton(const QString& text, const char* name, const std::function<void()>& onClick);
QComboBox* makeComboBox(const QString& accessibleName, const char* name, const QStringList& items = {});
/// What `makeComboBox` does, for a class of its own.
void setUpComboBox(QComboBox& box, const QString& accessibleName, const char* name);
QSpinBox* makeSpinBox(const QString& accessibleName, const char* name, int least, int most, int value);
QPlainTextEdit* makeCodeView(const QString& accessibleName, const char* name, bool editable);

/// Shows what a function paints on the theme's backdrop, in the room inside a margin.
class Preview final : public QWidget {
public:
    explicit Preview(std::function<void(QPainter&, const QRect&)> paint) : m_paint(std::move(paint)) {}

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::function<void(QPainter&, const QRect&)> m_paint;
};

/// A null widget stands for a stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing = 6);
QVBoxLayout* makeColumn(QWidget* parent, int margin = 0, int spacing = 6);
/// Adds a gap, a heading and the widget.
void addSection(QVBoxLayout& column, const QString& heading, QWidget* widget);
/// A widget under a heading.
QVBoxLayout* makeTitled(const QString& title, QWidget* widget);

} // namespace tiltbox::gui
