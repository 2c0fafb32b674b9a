// What Generate and Make Harder share: a form, a search that can be stopped and started again, and all that it has
// found.
#pragma once

#include "design/generator.h"
#include "gui/base/job.h"
#include "gui/views/common/form_dialog.h"
#include "gui/views/design/candidate_board.h"

#include <QListWidget>

namespace tiltbox::gui {

class DesignDialog final : public FormDialog {
    Q_OBJECT

public:
    /// What the fields ask for.
    struct Request {
        /// It runs on another thread.
        std::function<std::vector<Design>(const Effort&)> search;
        int seconds;
        int count = 1;
    };
    /// For a dialog of which one board is kept. Without one, each board has a tick.
    struct Ranking {
        /// What its boards are changed from.
        Board original;
        std::function<bool(const Design&, const Design&)> isBetter;
        /// How the best board falls short of the request; empty if it does not.
        std::function<QString(const Design&)> shortfall;
    };

    DesignDialog(QWidget* parent, const QString& title, std::optional<Ranking> ranking = std::nullopt);

    /// Gives the boards that were kept; those with a rating easiest first.
    std::vector<Design> run(std::function<Request()> request);
    void accept() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void startOrStop();
    void add(const Design& design);
    void finish(const std::vector<Design>& designs, int ordered);
    /// Null while there is none.
    const Design* shown() const;
    std::vector<Design> kept() const;
    void showStatus(const QString& status, Tone tone);
    void refresh();

    std::optional<Ranking> m_ranking;
    std::function<Request()> m_request;
    /// One for each row of the list.
    std::vector<Design> m_found;
    /// Of the search that is running.
    std::optional<Design> m_bestSoFar;
    bool m_keepsOnceStopped = false;
    CandidateBoard* m_candidate = new CandidateBoard;
    QLabel* m_standing = makeNote({}, Tone::Plain, "candidateStanding");
    QWidget* m_trialButtons = new QWidget;
    QListWidget* m_list = new QListWidget;
    QLabel* m_cost = makeNote({}, Tone::Plain, "designCost");
    QLabel* m_status = makeNote({}, Tone::Muted, "designStatus");
    QPushButton* m_start;
    Job m_job;
};

} // namespace tiltbox::gui
