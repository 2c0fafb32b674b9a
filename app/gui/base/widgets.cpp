#include "gui/base/widgets.h"

#include "gui/base/theme.h"

#include <QAction>
#include <QFontDatabase>
#include <QPainter>
#include <QStyle>
#include <QStyledItemDelegate>

namespace tiltbox::gui {
namespace {

template <typename Widget>
Widget* makeNamed(const QString& accessibleName, const char* name) {
    auto* widget = new Widget;
    widget->setAccessibleName(accessibleName);
    widget->setObjectName(name);
    return widget;
}

const char* toneName(Tone tone) {
    return std::array{"plain", "muted", "heading", "good", "warning", "bad"}[static_cast<std::size_t>(tone)];
}

} // namespace

QLabel* makeLabel(const QString& text, Tone tone, const char* name) {
    auto* label = makeNamed<QLabel>({}, name);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("tone", toneName(tone));
    return label;
}

QLabel* makeNote(const QString& text, Tone tone, const char* name) {
    QLabel* label = makeLabel(text, tone, name);
    label->setWordWrap(true);
    // A long word must not widen the panel.
    label->setMinimumWidth(1);
    return label;
}

QLabel* makeSourceLine(const char* name) {
    QLabel* label = makeNote({}, Tone::Plain, name);
    label->setFont(codeFont());
    label->setProperty("source", true);
    // Code with no space in it must not widen the panel.
    label->setMinimumWidth(1);
    return label;
}

QLabel* makeHeadline(const char* name) {
    QLabel* label = makeNote({}, Tone::Heading, name);
    scaleFont(label, 1.9, QFont::Bold);
    return label;
}

void showNote(QLabel* label, const QString& text, Tone tone) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
    setStyleProperty(label, "tone", toneName(tone));
}

void setStyleProperty(QWidget* widget, const char* property, const QVariant& value) {
    if (widget->property(property) == value)
        return;
    widget->setProperty(property, value);
    // Polishing would take back a font that was set since the widget was first shown.
    const std::optional<QFont> font =
        widget->testAttribute(Qt::WA_SetFont) ? std::optional(widget->font()) : std::nullopt;
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    if (font)
        widget->setFont(*font);
}

QFont codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    // Windows offers Courier New, which is thin and has a 0 like its O. Wine has neither that nor Consolas.
    if (QSysInfo::productType() == u"windows")
        font.setFamilies({"Consolas", "DejaVu Sans Mono", font.family(), "Malgun Gothic"});
    font.setPointSizeF(QFont().pointSizeF());
    return font;
}

void scaleFont(QWidget* widget, double factor, QFont::Weight weight) {
    QFont font;
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    if (widget->font() != font)
        widget->setFont(font);
}

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = makeNamed<QToolButton>(action->iconText(), "");
    button->setObjectName(action->objectName() + "Button");
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* makeTextButton(QAction* action, bool isMain) {
    QToolButton* button = makeToolButton(action, Qt::ToolButtonTextOnly);
    button->setProperty("framed", true);
    button->setProperty("accent", isMain);
    return button;
}

void setUpMenuButton(QToolButton& button) {
    button.setToolButtonStyle(Qt::ToolButtonTextOnly);
    button.setPopupMode(QToolButton::InstantPopup);
    button.setFocusPolicy(Qt::TabFocus);
    button.setProperty("framed", true);
    button.setProperty("opensMenu", true);
}

QToolButton* makeMenuButton(QAction* action) {
    QToolButton* button = makeToolButton(action);
    setUpMenuButton(*button);
    return button;
}

QPushButton* makeButton(const QString& text, const char* name, const std::function<void()>& onClick) {
    auto* button = makeNamed<QPushButton>({}, name);
    button->setText(text);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, onClick);
    return button;
}

void setUpComboBox(QComboBox& box, const QString& accessibleName, const char* name) {
    box.setObjectName(name);
    box.setAccessibleName(accessibleName);
    box.setItemDelegate(new QStyledItemDelegate(&box));
    box.setFocusPolicy(Qt::TabFocus);
    box.setSizeAdjustPolicy(QComboBox::AdjustToContents);
}

QComboBox* makeComboBox(const QString& accessibleName, const char* name, const QStringList& items) {
    auto* box = new QComboBox;
    setUpComboBox(*box, accessibleName, name);
    box->addItems(items);
    return box;
}

QSpinBox* makeSpinBox(const QString& accessibleName, const char* name, int least, int most, int value) {
    auto* box = makeNamed<QSpinBox>(accessibleName, name);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

QPlainTextEdit* makeCodeView(const QString& accessibleName, const char* name, bool editable) {
    auto* view = makeNamed<QPlainTextEdit>(accessibleName, name);
    view->setFont(codeFont());
    view->setReadOnly(!editable);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setTabChangesFocus(true);
    return view;
}

void Preview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().backdrop);
    m_paint(painter, rect().adjusted(12, 12, -12, -12));
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget)
            row->addWidget(widget);
        else
            row->addStretch(1);
    }
    return row;
}

QVBoxLayout* makeColumn(QWidget* parent, int margin, int spacing) {
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins(margin, margin, margin, margin);
    column->setSpacing(spacing);
    return column;
}

void addSection(QVBoxLayout& column, const QString& heading, QWidget* widget) {
    column.addSpacing(10);
    column.addWidget(makeLabel(heading, Tone::Heading));
    column.addWidget(widget);
}

QVBoxLayout* makeTitled(const QString& title, QWidget* widget) {
    QVBoxLayout* column = makeColumn(nullptr, 0, 4);
    column->addWidget(makeLabel(title, Tone::Heading));
    column->addWidget(widget, 1);
    return column;
}

} // namespace tiltbox::gui
