#include "gui/views/common/form_dialog.h"

#include <QSettings>

namespace tiltbox::gui {

FormDialog::FormDialog(QWidget* parent, const QString& title) : QDialog(parent) {
    setWindowTitle(title);
    setMinimumWidth(320);
    m_form->setHorizontalSpacing(14);
    m_form->setVerticalSpacing(8);
    m_body->addLayout(m_form);
    QVBoxLayout* column = makeColumn(this, 18, 16);
    column->addLayout(m_body, 1);
    column->addWidget(m_buttons);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QCheckBox* FormDialog::addCheck(const QString& text, const char* name, bool isChecked) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setChecked(isChecked);
    addWide(box);
    if (!focusWidget())
        box->setFocus();
    return box;
}

void FormDialog::remember(const QString& group) {
    for (QWidget* field : findChildren<QWidget*>()) {
        const char* property = qobject_cast<QSpinBox*>(field)    ? "value"
                               : qobject_cast<QComboBox*>(field) ? "currentIndex"
                               : qobject_cast<QCheckBox*>(field) ? "checked"
                                                                 : nullptr;
        const QString key = group + u'/' + field->objectName();
        if (!property)
            continue;
        const QVariant usual = field->property(property);
        field->setProperty(property, QSettings().value(key, usual));
        // A choice that is not on offer this time.
        if (field->property(property).toInt() < 0)
            field->setProperty(property, usual);
        connect(this, &QDialog::finished, field, [=] { QSettings().setValue(key, field->property(property)); });
    }
}

void FormDialog::onChange(const std::function<void()>& react) {
    for (const QSpinBox* box : findChildren<QSpinBox*>())
        connect(box, &QSpinBox::valueChanged, this, react);
    for (const QComboBox* box : findChildren<QComboBox*>())
        connect(box, &QComboBox::currentIndexChanged, this, react);
    for (const QCheckBox* box : findChildren<QCheckBox*>())
        connect(box, &QCheckBox::toggled, this, react);
    react();
}

} // namespace tiltbox::gui
