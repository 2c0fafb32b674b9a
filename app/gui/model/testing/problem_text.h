// The statement and the samples of the problem that a program is tested on.
#pragma once

#include "gui/base/job.h"
#include "judge/judge.h"

#include <QObject>

namespace tiltbox::gui {

class ProblemText : public QObject {
    Q_OBJECT

public:
    struct Sample {
        QByteArray input;
        QByteArray output;
    };

    ProblemText();

    /// The samples come with the judge's tests, which take a moment to make.
    void follow(const Judge& judge);
    /// Empty until they are made. `language` is "en" or "ko".
    QString statementHtml(const QString& language) const { return m_texts.htmlOfLanguage.value(language); }
    const std::vector<Sample>& samples() const { return m_texts.samples; }
    /// Why no tests could be made.
    const std::optional<Problem>& failure() const { return m_failure; }

signals:
    void changed();

private:
    struct Texts {
        QHash<QString, QString> htmlOfLanguage;
        std::vector<Sample> samples;
    };

    const Judge* m_judge = nullptr;
    Texts m_texts;
    std::optional<Problem> m_failure;
    Job m_job;
};

} // namespace tiltbox::gui
