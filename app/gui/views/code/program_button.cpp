#include "gui/views/code/program_button.h"

#include "gui/base/prompts.h"
#include "gui/base/widgets.h"
#include "gui/base/words.h"
#include "judge/internal/running/languages.h"
#include "judge/internal/running/starter.h"
#include "platform/platform.h"

#include <QDir>
#include <QFileInfo>

namespace tiltbox::gui {
namespace {

/// As the text of a button or a menu item.
QString labelOf(const ProgramChoice& choice) {
    constexpr qsizetype kLongest = 28;
    if (choice.isPasted)
        return ProgramButton::tr("Pasted %1").arg(specOf(choice.language.value_or(Language::Cpp)).name);
    QString name = oneLine(QFileInfo(choice.path).fileName());
    if (name.size() > kLongest)
        name = u'…' + name.right(kLongest);
    return name.isEmpty() ? ProgramButton::tr("Choose a Program") : name.replace("&", "&&");
}

} // namespace

ProgramButton::ProgramButton(ProgramTest& test) : m_test(test) {
    setObjectName("program");
    setAccessibleName(tr("Program"));
    setUpMenuButton(*this);
    setMenu(new QMenu(this));
    menu()->setToolTipsVisible(true);
    connect(menu(), &QMenu::aboutToShow, this, &ProgramButton::fillMenu);
    for (const LanguageSpec& row : allLanguages()) {
        m_starterMenu->addAction(row.name, this, [this, language = row.language] { startProgram(language); });
        m_pasteMenu->addAction(row.name, this, [this, language = row.language] { m_test.choosePasted(language); });
    }
}

void ProgramButton::refresh() {
    for (const LanguageSpec& row : allLanguages())
        m_starterMenu->actions()[static_cast<int>(row.language)]->setVisible(hasStarter(m_test.judge(), row.language));
    setText(labelOf(m_test.choice()));
    setToolTip(plainToolTip(m_test.choice().isPasted ? QString() : m_test.choice().path));
}

void ProgramButton::fillMenu() {
    menu()->clear();
    menu()->addMenu(m_starterMenu);
    menu()->addAction(tr("Choose a File…"), this, &ProgramButton::chooseFile);
    menu()->addMenu(m_pasteMenu);
    if (ProgramChoice choice = m_test.choice(); !choice.isPasted && choice.path.endsWith(".py", Qt::CaseInsensitive)) {
        const bool usesPyPy = choice.language == Language::PyPy;
        choice.language = usesPyPy ? std::nullopt : std::optional(Language::PyPy);
        QAction* action = menu()->addAction(tr("Run It with PyPy"), this, [this, choice] { m_test.setChoice(choice); });
        action->setCheckable(true);
        action->setChecked(usesPyPy);
    }
    menu()->addSeparator();
    for (const ProgramTest::History& earlier : std::span(m_test.programs()).subspan(1))
        menu()
            ->addAction(labelOf(earlier.choice), this, [this, choice = earlier.choice] { m_test.setChoice(choice); })
            ->setToolTip(plainToolTip(earlier.choice.path));
}

void ProgramButton::startProgram(Language language) {
    const Judge& judge = m_test.judge();
    const QString name = starterFileName(judge, language);
    const QString filter = QStringLiteral("%1 (*.%2)").arg(specOf(language).name, QFileInfo(name).suffix());
    const QString path = askSavePath(window(), tr("Start a Program"), name, {filter});
    if (!path.isEmpty() && saveOrExplain(window(), path, [&] { return starterFor(judge, language).toUtf8(); }))
        m_test.chooseStarter(QDir::toNativeSeparators(path));
}

void ProgramButton::chooseFile() {
    QStringList patterns;
    for (const LanguageSpec& row : allLanguages())
        for (const QString& ending : itemsOf(row.endings))
            patterns << "*." + ending;
    patterns.removeDuplicates();
    if (const QString built = platform::executableName("*"); built != u"*")
        patterns << built;
    const QString path = askOpenPath(window(), tr("Choose a Program"), {tr("Programs (%1)").arg(patterns.join(u' '))});
    if (!path.isEmpty())
        m_test.setChoice({.path = QDir::toNativeSeparators(path)});
}

} // namespace tiltbox::gui
