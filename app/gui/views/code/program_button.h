// The button that names the program under test. Its menu chooses another: a new one, a file, pasted source, or an
// earlier one.
#pragma once

#include "gui/model/testing/program_test.h"

#include <QMenu>
#include <QToolButton>

namespace tiltbox::gui {

class ProgramButton : public QToolButton {
    Q_OBJECT

public:
    explicit ProgramButton(ProgramTest& test);

    void refresh();
    void chooseFile();
    /// These list the languages.
    QMenu& starterMenu() const { return *m_starterMenu; }
    QMenu& pasteMenu() const { return *m_pasteMenu; }

private:
    void fillMenu();
    void startProgram(Language language);

    ProgramTest& m_test;
    QMenu* m_starterMenu = new QMenu(tr("Start a Program"), this);
    QMenu* m_pasteMenu = new QMenu(tr("Paste Source Code"), this);
};

} // namespace tiltbox::gui
