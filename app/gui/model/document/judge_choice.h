// Which judge is in force for each puzzle: the document's own problem, or else the built-in one that was chosen
// last.
#pragma once

#include "gui/base/preferences.h"
#include "gui/model/document/document.h"

namespace tiltbox::gui {

class JudgeChoice : public QObject {
    Q_OBJECT

public:
    JudgeChoice(Document& document, Preferences& preferences);

    const Judge& of(PuzzleKind puzzle) const;
    /// One that is not among `all` any more changes nothing.
    void choose(const Judge& judge);
    /// The built-in ones, and then the document's own.
    std::vector<const Judge*> all() const;

    /// Null if the document has no problem, or one with a `fault`.
    const Judge* own() const { return m_own; }
    const std::optional<Problem>& fault() const { return m_fault; }
    /// As one undo step. Null removes the problem.
    void setOwn(const Judge* judge);

signals:
    void changed();

private:
    void followDocument();

    Document& m_document;
    Preferences& m_preferences;
    QJsonObject m_problem;
    const Judge* m_own = nullptr;
    std::optional<Problem> m_fault;
    bool m_usesOwn = true;
};

} // namespace tiltbox::gui
