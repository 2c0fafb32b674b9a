#include "gui/views/code/problem_dialog.h"

#include "formats/files.h"
#include "gui/base/prompts.h"
#include "gui/base/words.h"
#include "gui/puzzles/names.h"
#include "gui/transfer/exporter.h"
#include "judge/internal/problem/constraints.h"
#include "judge/internal/problem/problem_file.h"
#include "puzzle/internal/facts.h"
#include "puzzle/puzzle.h"

#include <QDir>

namespace tiltbox::gui {

ProblemDialog::ProblemDialog(QWidget* parent, Workspace& workspace)
    : FormDialog(parent, tr("Your Own Problem")), m_workspace(workspace) {
    m_name = addField(tr("Name"), new QLineEdit);
    m_name->setObjectName("name");
    m_base = addField(tr("Start from"), makeComboBox({}, "base"));
    const std::vector<const Judge*> judges = workspace.judges.all();
    for (const Judge* judge : judges)
        m_base->addItem(judgeName(*judge));
    m_sides = addRange(tr("Rows and columns"), "sides", 1, kMaxSide);
    for (const Puzzle* puzzle : allPuzzles())
        for (const CountedPiece& counted : factsOf(puzzle->kind()).countedPieces)
            m_pieces[puzzle->kind()].push_back(
                addRange(pieceName(counted.piece), counted.id, counted.least, kMaxSide * kMaxSide));
    m_limit = addNumber(tr("Most tilts or pushes"), "limit", 0, kMaxLimit, 0);
    m_limit->setSpecialValueText(tr("No limit"));
    m_cases = addField(tr("Input"), makeComboBox({}, "input",
                                                 {tr("One board"), tr("The number of boards, then the boards"),
                                                  tr("Boards, then the line 0 0")}));
    m_output = addField(tr("Output"), makeComboBox({}, "output",
                                                   {tr("The length, or -1"), tr("1 or 0"), tr("The length and a path"),
                                                    tr("Maze #k and a path")}));
    m_seconds = addField(tr("Time limit"), new QDoubleSpinBox);
    m_seconds->setObjectName("seconds");
    m_seconds->setRange(kMinSeconds, kMaxSeconds);
    m_seconds->setSuffix(tr(" s"));
    m_mebibytes = addNumber(tr("Memory limit"), "mebibytes", 1, kMaxMebibytes, 1);
    m_mebibytes->setSuffix(tr(" MiB"));
    addWide(m_fault);
    addButtons();

    const Judge* first = workspace.judges.own() ? workspace.judges.own() : &workspace.judge();
    m_base->setCurrentIndex(static_cast<int>(std::ranges::find(judges, first) - judges.begin()));
    m_name->setText(tr("My Problem"));
    showJudge(*first);
    m_name->selectAll();
    connect(m_base, &QComboBox::currentIndexChanged, this, [this, judges](int index) { showJudge(*judges[index]); });
}

ProblemDialog::RangeFields ProblemDialog::addRange(const QString& label, const QString& name, int least, int most) {
    const RangeFields fields{new QWidget,
                             makeSpinBox(tr("%1, at least").arg(label), qPrintable(name + "Least"), least, most, least),
                             makeSpinBox(tr("%1, at most").arg(label), qPrintable(name + "Most"), least, most, least)};
    QHBoxLayout* row = makeRow({fields.least, makeLabel(QStringLiteral("–")), fields.most});
    row->setContentsMargins({});
    row->setStretch(0, 1);
    row->setStretch(2, 1);
    fields.row->setLayout(row);
    addField(label, fields.row);
    // Either end takes the other along, but not at each digit as it is typed.
    for (QSpinBox* end : {fields.least, fields.most})
        end->setKeyboardTracking(false);
    connect(fields.least, &QSpinBox::valueChanged, this,
            [fields](int value) { fields.most->setValue(std::max(value, fields.most->value())); });
    connect(fields.most, &QSpinBox::valueChanged, this,
            [fields](int value) { fields.least->setValue(std::min(value, fields.least->value())); });
    return fields;
}

void ProblemDialog::addButtons() {
    QPushButton* remove = makeButton(tr("Remove"), "remove", [this] {
        m_workspace.judges.setOwn(nullptr);
        reject();
    });
    remove->setEnabled(!m_workspace.document.details().problem.isEmpty());
    addWide(makeRow({makeButton(tr("Load a File…"), "load", [this] { load(); }),
                     makeButton(tr("Save a Copy…"), "saveCopy", [this] { saveCopy(); }), nullptr, remove}));
    addWide(makeNote(tr("The problem is saved with this document.")));
}

void ProblemDialog::showJudge(const Judge& judge) {
    const auto showRange = [](const RangeFields& fields, PieceRange range) {
        fields.least->setValue(range.least);
        fields.most->setValue(range.most);
    };
    m_puzzle = judge.puzzle;
    if (isOwn(judge))
        m_name->setText(judge.name);
    showRange(m_sides, {judge.minSide, judge.maxSide});
    for (const auto& [puzzle, ranges] : m_pieces)
        for (const RangeFields& fields : ranges)
            setShown(fields.row, puzzle == m_puzzle);
    for (std::size_t index = 0; index < m_pieces[m_puzzle].size(); ++index)
        showRange(m_pieces[m_puzzle][index], judge.pieces[index]);
    m_limit->setValue(judge.hasLimit() ? judge.depthLimit : 0);
    m_cases->setCurrentIndex(static_cast<int>(judge.casesOfInput()));
    m_output->setCurrentIndex(static_cast<int>(judge.form));
    m_seconds->setValue(judge.seconds);
    m_mebibytes->setValue(judge.mebibytes);
    showNote(m_fault, {}, Tone::Bad);
}

const Judge* ProblemDialog::checkedJudge() {
    for (QAbstractSpinBox* box : findChildren<QAbstractSpinBox*>())
        box->interpretText();
    const std::string name = m_name->text().toStdString();
    Judge judge{"",
                name.c_str(),
                m_puzzle,
                static_cast<AnswerForm>(m_output->currentIndex()),
                m_sides.least->value(),
                m_sides.most->value()};
    if (m_limit->value() > 0)
        judge.depthLimit = m_limit->value();
    judge.seconds = m_seconds->value();
    judge.mebibytes = m_mebibytes->value();
    judge.cases = static_cast<Cases>(m_cases->currentIndex());
    std::ranges::transform(m_pieces[m_puzzle], judge.pieces.begin(), [](const RangeFields& fields) {
        return PieceRange{fields.least->value(), fields.most->value()};
    });
    const bool fits = hasRoom(judge, judge.maxSide, judge.maxSide);
    showNote(m_fault, fits ? QString() : tr("Even the largest board has no room for these pieces."), Tone::Bad);
    return fits ? &judgeOfProblem(problemObjectOf(judge)) : nullptr;
}

void ProblemDialog::accept() {
    if (const Judge* judge = checkedJudge()) {
        m_workspace.judges.setOwn(judge);
        FormDialog::accept();
    }
}

void ProblemDialog::load() {
    const QString path = askOpenPath(this, tr("Load a Problem"), {tr("Problems (*.json *.tiltbox)")});
    try {
        if (!path.isEmpty())
            showJudge(readProblem(readFile(path)));
    } catch (const ProblemError& error) {
        showError(this, tr("%1 was not loaded.").arg(QDir::toNativeSeparators(path)), sentence(error.problem()));
    }
}

void ProblemDialog::saveCopy() {
    const Judge* judge = checkedJudge();
    const QString path = judge ? askSavePath(this, tr("Save a Problem File"), judge->name + QStringLiteral(".json"),
                                             {tr("Problem files (*.json)")})
                               : QString();
    if (!path.isEmpty() && saveOrExplain(this, path, [judge] { return writeProblem(*judge); }))
        announceExport(m_workspace, path);
}

} // namespace tiltbox::gui
