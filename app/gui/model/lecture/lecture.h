// A document as a lecture. A board that has a scene opens in it, and a presentation goes from each board's question to
// its answer and on to the next board.
#pragma once

#include "gui/model/lecture/lecture_scene.h"
#include "gui/model/playback/timeline.h"

namespace tiltbox::gui {

class Workspace;

class Lecture : public QObject {
    Q_OBJECT

public:
    explicit Lecture(Workspace& workspace);

    /// That of the open board.
    std::optional<LectureScene> scene() const;
    /// The window as it is now, at step 0.
    LectureScene sceneInSight() const;
    /// Shows the board's scene, if it has one, at its question.
    void openScene();

    // Each is an undo step.
    /// The open tab, view, algorithms and step become the board's scene.
    void rememberScene();
    /// Only while the window shows the scene's own view.
    bool canRememberAnswerStep() const;
    void rememberAnswerStep();
    void forgetScene();

    /// While presenting: to the answer, or from there to the next board; and back.
    void goOn();
    void goBack();
    /// The same, but a scene line by line first goes through its lines.
    void stepOn();
    void stepBack();
    /// Showing it plays a scene on to its answer, and hiding it goes back to its question.
    void setAnswerShown(bool shown);
    void showQuestion() { setAnswerShown(false); }

private:
    /// That of the open tab. Null while it is not yet of the open board.
    Timeline* readyTimeline() const;
    void followBoard();
    void catchUp();
    void setScene(const QJsonObject& json, const QString& action);

    Workspace& m_workspace;
    quint64 m_boardId = 0;
    // What is still to be done, once the board has been searched.
    std::optional<int> m_stepToSeek;
    std::optional<int> m_stepToPlayTo;
};

} // namespace tiltbox::gui
