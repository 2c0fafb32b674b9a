#include "gui/views/search/pseudocode_view.h"

namespace tiltbox::gui {

void PseudocodeView::showLine(std::size_t index, const QString& text, int indent, Tone tone, const char* marked) {
    if (index == m_lines.size()) {
        m_lines.push_back(makeNote({}, tone, "codeLine"));
        m_column->addWidget(m_lines.back());
    }
    showNote(m_lines[index], text, tone);
    m_lines[index]->setIndent(3 + 12 * indent);
    setStyleProperty(m_lines[index], "marked", marked);
}

void PseudocodeView::showStep(const LessonRun& run, int step) {
    const auto isAt = [&](int side, learn::Line line) {
        // A step runs several lines. At the first difference, the one that matters is the changed one.
        if (const auto& firstDifference = run.comparison().firstDifference;
            side == LessonRun::kWrong && run.mistake() && firstDifference && firstDifference->step == step)
            return line == run.mistake()->line;
        return side < run.sideCount() && step <= run.search(side).lastStep() &&
               learn::lineOf(run.search(side).events()[step].kind) == line;
    };
    const learn::RecordedSearch& right = run.search(LessonRun::kRight);
    // Beside a mistake, each mark has the colour of its search's heading.
    const char* const ofRight = run.sideCount() > 1 ? "right" : "running";
    std::size_t count = 0;
    const learn::Course& course = learn::courseOf(right.board());
    for (const learn::CodeLine& code : learn::pseudocodeOf(course, *course.algorithms.front())) {
        if (code.line == learn::Line::Limit && right.method().depthLimit == learn::kNoLimit)
            continue;
        const bool isChanged = run.mistake() && run.mistake()->line == code.line;
        const char* const ofWrong = isAt(LessonRun::kWrong, code.line) ? "wrong" : "";
        showLine(count++, (isChanged ? "✓ " : "") + run.codeOf(code.text), code.indent,
                 isChanged ? Tone::Good : Tone::Plain,
                 isAt(LessonRun::kRight, code.line) ? ofRight : (isChanged ? "" : ofWrong));
        if (isChanged)
            showLine(count++, "✕ " + run.codeOf(run.mistake()->wrongLine), code.indent, Tone::Bad, ofWrong);
    }
    for (QLabel* unused : std::span(m_lines).subspan(count))
        showNote(unused, {}, Tone::Plain);
}

} // namespace tiltbox::gui
