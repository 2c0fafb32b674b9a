// A heading that opens to show more.
#pragma once

#include <QToolButton>

class QVBoxLayout;

namespace tiltbox::gui {

class Fold : public QWidget {
    Q_OBJECT

public:
    /// `name` is that of the heading's button.
    Fold(const QString& title, const char* name, std::initializer_list<QWidget*> content);

    void setTitle(const QString& title) { m_heading->setText(title); }
    bool isOpen() const { return m_heading->isChecked(); }
    /// It signals nothing.
    void setOpen(bool open) { m_heading->setChecked(open); }

signals:
    /// By the user.
    void toggled(bool isOpen);

private:
    QToolButton* m_heading = new QToolButton;
};

} // namespace tiltbox::gui
