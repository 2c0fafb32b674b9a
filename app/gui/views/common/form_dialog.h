// A dialog of labelled fields with OK and Cancel. Typing goes to the first field.
#pragma once

#include "gui/base/widgets.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace tiltbox::gui {

class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title);

    template <typename Widget>
    Widget* addField(const QString& label, Widget* field, QPushButton* button = nullptr) {
        field->setAccessibleName(label);
        button ? m_form->addRow(label, makeRow({field, button})) : m_form->addRow(label, field);
        if (!focusWidget())
            field->setFocus();
        return field;
    }
    QSpinBox* addNumber(const QString& label, const char* name, int least, int most, int value) {
        return addField(label, makeSpinBox(label, name, least, most, value));
    }
    QCheckBox* addCheck(const QString& text, const char* name, bool isChecked = false);
    void setShown(QWidget* field, bool isShown) { m_form->setRowVisible(field, isShown); }
    /// Gives the numbers, choices and ticks so far the values that they had when the dialog was last open.
    void remember(const QString& group);
    /// Now, and whenever one of the fields so far changes.
    void onChange(const std::function<void()>& react);
    void addWide(QWidget* widget) { m_form->addRow(widget); }
    void addWide(QLayout* row) { m_form->addRow(row); }
    /// To the right of the fields.
    void addBeside(QLayout* beside) {
        m_body->addLayout(beside, 1);
        layout()->setSizeConstraint(QLayout::SetMinimumSize);
    }
    QDialogButtonBox& buttons() { return *m_buttons; }

private:
    QHBoxLayout* m_body = new QHBoxLayout;
    QFormLayout* m_form = new QFormLayout;
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace tiltbox::gui
