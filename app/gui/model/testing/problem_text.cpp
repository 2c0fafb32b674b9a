#include "gui/model/testing/problem_text.h"

#include "judge/internal/package/statement.h"
#include "judge/internal/testing/fixed_tests.h"

namespace tiltbox::gui {

ProblemText::ProblemText() {
    connect(&m_job, &Job::failed, this, [this](const Problem& problem) {
        m_failure = problem;
        emit changed();
    });
}

void ProblemText::follow(const Judge& judge) {
    if (std::exchange(m_judge, &judge) == &judge)
        return;
    m_texts = {};
    m_failure.reset();
    const auto work = [judge = m_judge](const JobContext& context) {
        const CancelCheck cancelled = context.cancelCheck();
        const TestPlan& plan = fixedTestsOf(*judge, cancelled);
        Texts texts;
        for (const char* language : {"en", "ko"})
            texts.htmlOfLanguage[language] = statementAsHtml(*judge, plan, language);
        for (const TrapInput& sample : std::span(plan.inputs).first(plan.sampleCount))
            texts.samples.push_back(
                {writeInput(*judge, sample.boards), QByteArray::fromStdString(outputOf(*judge, sample.boards))});
        return texts;
    };
    m_job.start(work, [this](Texts texts) {
        m_texts = std::move(texts);
        emit changed();
    });
}

} // namespace tiltbox::gui
