#include "gui/views/code/program_picker.h"

#include "gui/base/prompts.h"
#include "gui/base/words.h"
#include "judge/internal/running/languages.h"
#include "platform/platform.h"

#include <QDir>

namespace tiltbox::gui {

ProgramPicker::ProgramPicker(ProgramTest& test)
    : m_test(test),
      m_kind(makeComboBox(tr("Kind of program"), "programKind")),
      m_browse(makeButton(tr("Browse…"), "browse", [this] { browse(); })) {
    const ProgramChoice& choice = test.choice();
    const auto addKind = [&](const QString& name, bool isPasted, std::optional<Language> language) {
        m_kinds.emplace_back(isPasted, language);
        m_kind->addItem(name);
        if (isPasted == choice.isPasted && language == choice.language)
            m_kind->setCurrentIndex(m_kind->count() - 1);
    };
    addKind(tr("A file, tested again whenever you save it"), false, std::nullopt);
    addKind(tr("A Python file, run with PyPy"), false, Language::PyPy);
    for (const LanguageSpec& row : allLanguages())
        addKind(tr("Pasted %1").arg(row.name), true, row.language);
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_kind->setMaxVisibleItems(m_kind->count());

    m_path->setObjectName("programPath");
    m_path->setAccessibleName(tr("Program file"));
    m_path->setPlaceholderText(tr("Source, or a built program"));
    m_path->setText(choice.path);
    m_source->setObjectName("programSource");
    m_source->setAccessibleName(tr("Source code"));
    m_source->setPlaceholderText(tr("Paste your source code."));
    m_source->setFixedHeight(150);
    m_source->setPlainText(choice.source);

    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_kind);
    column->addLayout(makeRow({m_path, m_browse}));
    column->addWidget(m_source);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &ProgramPicker::takeChoice);
    connect(m_path, &QLineEdit::textChanged, this, &ProgramPicker::takeChoice);
    connect(m_path, &QLineEdit::returnPressed, &test, &ProgramTest::test);
    connect(m_source, &QPlainTextEdit::textChanged, this, &ProgramPicker::takeChoice);
    takeChoice();
}

void ProgramPicker::browse() {
    QStringList patterns;
    for (const LanguageSpec& row : allLanguages())
        for (const QString& ending : itemsOf(row.endings))
            patterns << "*." + ending;
    patterns.removeDuplicates();
    if (const QString built = platform::executableName("*"); built != u"*")
        patterns << built;
    const QString path = askOpenPath(window(), tr("Choose a Program"), {tr("Programs (%1)").arg(patterns.join(u' '))});
    if (!path.isEmpty())
        m_path->setText(QDir::toNativeSeparators(path));
}

void ProgramPicker::takeChoice() {
    const auto [isPasted, language] = m_kinds[m_kind->currentIndex()];
    m_path->setVisible(!isPasted);
    m_browse->setVisible(!isPasted);
    m_source->setVisible(isPasted);
    m_test.setChoice({isPasted, language, typedPath(m_path->text()), m_source->toPlainText()});
}

} // namespace tiltbox::gui
