#include "gui/views/common/fold.h"

#include "gui/base/widgets.h"
#include "gui/render/icons.h"

namespace tiltbox::gui {

Fold::Fold(const QString& title, const char* name, std::initializer_list<QWidget*> content) {
    m_heading->setObjectName(name);
    m_heading->setProperty("fold", true);
    m_heading->setText(title);
    m_heading->setIcon(icon("folded"));
    m_heading->setIconSize({12, 12});
    m_heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_heading->setCheckable(true);
    m_heading->setFocusPolicy(Qt::TabFocus);

    auto* body = new QWidget;
    QVBoxLayout* inside = makeColumn(body);
    inside->setContentsMargins(0, 2, 0, 8);
    for (QWidget* widget : content)
        inside->addWidget(widget);
    body->hide();
    QVBoxLayout* column = makeColumn(this, 0, 0);
    column->addWidget(m_heading);
    column->addWidget(body);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    connect(m_heading, &QToolButton::toggled, this, [this, body](bool isOpen) {
        m_heading->setIcon(icon(isOpen ? "unfolded" : "folded"));
        body->setVisible(isOpen);
    });
    connect(m_heading, &QToolButton::clicked, this, &Fold::toggled);
}

} // namespace tiltbox::gui
