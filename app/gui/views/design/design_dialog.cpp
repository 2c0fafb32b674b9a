#include "gui/views/design/design_dialog.h"

#include "design/internal/redesign.h"
#include "gui/base/prompts.h"
#include "gui/base/words.h"
#include "gui/model/difficulty/difficulty_words.h"
#include "gui/render/renderer.h"
#include "messages/messages.h"

#include <QKeyEvent>

namespace tiltbox::gui {
namespace {

constexpr int kIconSide = 56;

QString costInWords(const Design& design) {
    if (!design.cost)
        return Text::tr("No solution");
    const QString cost = design.lowerBound ? describeBest(design.board.kind(), *design.cost, *design.lowerBound)
                                           : describe(design.board.kind(), *design.cost);
    return design.difficulty > 0 ? cost + u'\n' + ratingInWords({design.difficulty, design.isDifficultyRough}) : cost;
}

QString changesInWords(const Board& original, const Board& changed) {
    return Text::tr("Cells changed: %1").arg(changesBetween(original, changed));
}

QIcon iconOf(const Board& board, double pixelRatio) {
    const QPixmap pixmap = thumbnailOf(board, kIconSide, pixelRatio, theme());
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace

DesignDialog::DesignDialog(QWidget* parent, const QString& title, std::optional<Ranking> ranking)
    : FormDialog(parent, title),
      m_ranking(std::move(ranking)),
      m_start(makeButton({}, "start", [this] { startOrStop(); })) {
    if (m_ranking)
        m_candidate->compareWith(m_ranking->original);
    m_trialButtons->setLayout(makeRow(
        {makeButton(tr("Try It"), "playCandidate",
                    [this] {
                        m_candidate->restart();
                        m_candidate->setFocus();
                    }),
         makeButton(tr("Show the Solution"), "solveCandidate", [this] { m_candidate->showSolution(); }), nullptr}));
    m_trialButtons->layout()->setContentsMargins({});
    connect(m_candidate, &CandidateBoard::changed, this, [this] { m_standing->setText(m_candidate->standing()); });
    scaleFont(m_cost, 1.4);
    m_cost->setFixedHeight(2 * m_cost->fontMetrics().lineSpacing());
    // The board keeps its size while the words under it change.
    m_standing->setMinimumHeight(2 * m_standing->fontMetrics().lineSpacing());
    m_list->setObjectName("designs");
    m_list->setAccessibleName(tr("Boards found"));
    m_list->setIconSize({kIconSide, kIconSide});
    m_list->setFixedWidth(250);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QVBoxLayout* column = makeColumn(nullptr);
    column->addWidget(m_candidate, 1);
    column->addWidget(m_cost);
    column->addWidget(m_trialButtons);
    column->addWidget(m_standing);
    column->addWidget(m_status);
    auto* results = new QHBoxLayout;
    results->addLayout(column, 1);
    results->addLayout(makeTitled(m_list->accessibleName(), m_list));
    addBeside(results);
    buttons().addButton(m_start, QDialogButtonBox::ActionRole);
    buttons().button(QDialogButtonBox::Ok)->setObjectName("keep");
    connect(m_list, &QListWidget::currentRowChanged, this, &DesignDialog::refresh);
    connect(m_list, &QListWidget::itemClicked, m_candidate, qOverload<>(&QWidget::setFocus));
    connect(m_list, &QListWidget::itemChanged, this, &DesignDialog::refresh);
    connect(&m_job, &Job::failed, this,
            [this](const Problem& problem) { showStatus(sentence(problem), Tone::Warning); });
    showStatus(tr("Press Start to search."), Tone::Muted);
}

std::vector<Design> DesignDialog::run(std::function<Request()> request) {
    m_request = std::move(request);
    return exec() == Accepted ? kept() : std::vector<Design>();
}

void DesignDialog::accept() {
    // The search is let finish its board, which may still have to be tidied.
    m_keepsOnceStopped = m_job.isRunning();
    m_keepsOnceStopped ? m_job.stop() : FormDialog::accept();
}

void DesignDialog::keyPressEvent(QKeyEvent* event) {
    // Esc is soon pressed while one tries a board, and the next seed would give other boards.
    if (!event->matches(QKeySequence::Cancel) || kept().empty()) {
        FormDialog::keyPressEvent(event);
        return;
    }
    const int choice = askChoice(this, tr("Keep what was found?"), {}, {tr("&Keep"), tr("&Discard"), tr("Cancel")});
    if (choice == 0)
        accept();
    else if (choice == 1)
        reject();
}

void DesignDialog::startOrStop() {
    if (m_job.isRunning()) {
        m_job.stop();
        return;
    }
    const Request request = m_request();
    const auto work = [this, request](const JobContext& context) {
        Effort effort{.seconds = static_cast<double>(request.seconds), .cancelled = context.cancelCheck()};
        effort.onBest = [&](const Design& best) {
            context.post([this, best] {
                m_bestSoFar = best;
                showStatus(tr("The best so far. Searching…"), Tone::Muted);
            });
        };
        effort.onFound = [&](const Design& found) { context.post([this, found] { add(found); }); };
        return request.search(effort);
    };
    m_job.start(work, [this, request](const std::vector<Design>& designs) { finish(designs, request.count); });
    showStatus(tr("Searching…"), Tone::Muted);
}

void DesignDialog::add(const Design& design) {
    if (std::ranges::count(m_found, design.board, &Design::board) == 0) {
        m_found.push_back(design);
        auto* item = new QListWidgetItem(
            iconOf(design.board, devicePixelRatioF()),
            costInWords(design) + (m_ranking ? u'\n' + changesInWords(m_ranking->original, design.board) : QString()));
        if (!m_ranking)
            item->setCheckState(Qt::Checked);
        m_list->addItem(item);
    }
    m_bestSoFar.reset();
    const auto chosen = m_ranking ? std::ranges::min_element(m_found, m_ranking->isBetter) : m_found.end() - 1;
    m_list->setCurrentRow(static_cast<int>(chosen - m_found.begin()));
}

void DesignDialog::finish(const std::vector<Design>& designs, int ordered) {
    for (const Design& design : designs)
        add(design);
    // The nearest to an order that was not met may still be of use.
    if (const std::optional<Design> nearest = std::exchange(m_bestSoFar, std::nullopt); nearest && designs.empty()) {
        const std::size_t countBefore = m_found.size();
        add(*nearest);
        if (m_found.size() > countBefore)
            m_list->currentItem()->setCheckState(Qt::Unchecked);
    }
    if (std::ssize(designs) < ordered)
        showStatus(sentence(makeProblem(ProblemCode::OrderNotMet, designs.size(), ordered)), Tone::Warning);
    else if (const QString shortfall = m_ranking && shown() ? m_ranking->shortfall(*shown()) : QString();
             !shortfall.isEmpty())
        showStatus(shortfall, Tone::Warning);
    else
        showStatus(tr("Boards found: %1. Starting again adds to them.").arg(m_found.size()), Tone::Good);
    if (shown())
        m_candidate->setFocus();
    if (std::exchange(m_keepsOnceStopped, false) && !kept().empty())
        accept();
}

const Design* DesignDialog::shown() const {
    const Design* chosen = m_list->currentRow() < 0 ? nullptr : &m_found[m_list->currentRow()];
    const bool isBeaten = m_bestSoFar && (!chosen || !m_ranking || m_ranking->isBetter(*m_bestSoFar, *chosen));
    return isBeaten ? &*m_bestSoFar : chosen;
}

std::vector<Design> DesignDialog::kept() const {
    std::vector<Design> designs;
    for (int row = 0; row < m_list->count(); ++row)
        if (m_ranking ? row == m_list->currentRow() : m_list->item(row)->checkState() == Qt::Checked)
            designs.push_back(m_found[row]);
    std::ranges::stable_sort(designs, {}, &Design::difficulty);
    return designs;
}

void DesignDialog::showStatus(const QString& status, Tone tone) {
    showNote(m_status, status, tone);
    refresh();
}

void DesignDialog::refresh() {
    m_candidate->setBoard(shown() ? &shown()->board : nullptr);
    m_trialButtons->setEnabled(shown() && shown()->cost);
    m_cost->setText(shown() ? costInWords(*shown()) : QString());
    m_start->setText(m_job.isRunning() ? tr("Stop") : tr("Start"));
    const std::size_t count = kept().size();
    QPushButton* keep = buttons().button(QDialogButtonBox::Ok);
    keep->setText(m_job.isRunning() ? tr("Stop and Keep") : (count > 1 ? tr("Keep %1").arg(count) : tr("Keep")));
    keep->setEnabled(count > 0 || m_bestSoFar);
    (keep->isEnabled() ? keep : m_start)->setDefault(true);
}

} // namespace tiltbox::gui
