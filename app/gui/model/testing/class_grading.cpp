#include "gui/model/testing/class_grading.h"

namespace tiltbox::gui {

ClassGrading::ClassGrading(const Preferences& preferences) : m_preferences(preferences) {
    connect(&m_job, &Job::failed, this, [this](const Problem& problem) {
        m_failure = problem;
        emit changed();
    });
}

void ClassGrading::start(Request request) {
    m_request = std::move(request);
    m_grades.clear();
    m_submissionCount = 0;
    m_passedOver.clear();
    m_failure.reset();
    const auto work = [this, request = m_request, tools = m_preferences.tools()](const JobContext& context) {
        const ClassFolder folder = readClassFolder(request.folder);
        context.post([this, folder] {
            m_submissionCount = static_cast<int>(folder.submissions.size());
            m_passedOver = folder.passedOver;
            emit changed();
        });
        const auto post = [&](std::size_t /*index*/, const Grade& grade) {
            context.post([this, grade] {
                m_grades.push_back(grade);
                emit changed();
            });
        };
        Grader(*request.judge,
               {request.boards.value_or(std::vector<Board>()), request.timeScale, tools, context.cancelCheck()})
            .gradeAll(folder.submissions, post);
        return true;
    };
    if (!m_request.boards || !m_request.boards->empty())
        m_job.start(work, [this](bool /*hasEnded*/) { emit changed(); });
    emit changed();
}

} // namespace tiltbox::gui
