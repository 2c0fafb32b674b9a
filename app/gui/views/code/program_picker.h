// Choosing the program to test: a file, or pasted source.
#pragma once

#include "gui/base/widgets.h"
#include "gui/model/testing/program_test.h"
#include "gui/views/code/code_editor.h"

#include <QLineEdit>

namespace tiltbox::gui {

class ProgramPicker : public QWidget {
    Q_OBJECT

public:
    explicit ProgramPicker(ProgramTest& test);

private:
    void browse();
    void takeChoice();

    ProgramTest& m_test;
    /// For each item of `m_kind`: whether it is pasted, and its language.
    std::vector<std::pair<bool, std::optional<Language>>> m_kinds;
    QComboBox* m_kind;
    QLineEdit* m_path = new QLineEdit;
    QPushButton* m_browse;
    CodeEditor* m_source = new CodeEditor;
};

} // namespace tiltbox::gui
