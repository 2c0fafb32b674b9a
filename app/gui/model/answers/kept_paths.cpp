#include "gui/model/answers/kept_paths.h"

#include "formats/path_text.h"
#include "messages/messages.h"

namespace tiltbox::gui {
namespace {

// What a search finds sooner than this is found again as soon, so the file need not hold it.
constexpr double kSecondsOfLongSearch = 3;
// Closing asks to save a solution only if it took this long to find.
constexpr double kSecondsOfPreciousFind = 10;

} // namespace

KeptPaths::KeptPaths(Document& document, LiveSolver& solver) : m_document(document), m_solver(solver) {
    connect(&document, &Document::changed, this, &KeptPaths::check);
    connect(&solver, &LiveSolver::changed, this, &KeptPaths::keepBestOfSearch);
    connect(&m_job, &Job::failed, this, &KeptPaths::failed);
}

void KeptPaths::check() {
    const std::shared_ptr<const Entry> entry = m_document.entries()[m_document.currentIndex()];
    const std::shared_ptr<const Entry> before = std::exchange(m_checkedEntry, entry);
    if (entry == before)
        return;
    m_job.drop();
    // A new path comes last. The search of another board, or of an edited one, has started with them all.
    const bool isNewlyKept = before && before->revision == entry->revision;
    if (!isNewlyKept || all().empty())
        m_checkedPaths.clear();
    if (all().empty())
        return;
    const auto work = [entry](const JobContext& context) {
        std::vector<CheckedPath> verdicts;
        for (const KeptPath& path : entry->level.paths) {
            const PlayedPath played(entry->level.board, path.moves, context.cancelCheck());
            verdicts.push_back(
                {path.moves, played.solves() ? std::optional(played.costAfter(played.length())) : std::nullopt});
        }
        return verdicts;
    };
    m_job.start(work, [this, isNewlyKept](std::vector<CheckedPath> verdicts) {
        m_checkedPaths = std::move(verdicts);
        if (isNewlyKept && m_checkedPaths.back().cost)
            m_solver.takeUpSolution({m_checkedPaths.back().moves, *m_checkedPaths.back().cost});
        keepBestOfSearch();
        emit changed();
    });
}

const KeptPaths::CheckedPath* KeptPaths::checkedPathOf(const Path& moves) const {
    const auto checked = std::ranges::find(m_checkedPaths, moves, &CheckedPath::moves);
    return checked == m_checkedPaths.end() ? nullptr : &*checked;
}

int KeptPaths::indexOf(const Path& moves) const {
    const auto path = std::ranges::find(all(), moves, &KeptPath::moves);
    return path == all().end() ? -1 : static_cast<int>(path - all().begin());
}

QString KeptPaths::titleAt(int index) const {
    const QString& title = all()[index].title;
    return title.isEmpty() ? tr("Path %1").arg(index + 1) : title.simplified().left(60);
}

QString KeptPaths::scoreAt(int index) const {
    const CheckedPath* checked = checkedPathOf(all()[index].moves);
    if (!checked)
        return {};
    return checked->cost ? describe(m_document.board().kind(), *checked->cost) : tr("does not win");
}

void KeptPaths::keep(const KeptPath& path) {
    std::vector<KeptPath> paths = all();
    paths.push_back(path);
    if (indexOf(path.moves) < 0)
        m_document.editPaths(std::move(paths), tr("Keep Path"));
}

void KeptPaths::keepPasted(const Path& moves, const Path& draft) {
    std::vector<KeptPath> paths = all();
    const bool isAmended = 2 * (std::ranges::mismatch(draft, moves).in1 - draft.begin()) >= std::ssize(draft);
    const CheckedPath* verdictOnDraft = checkedPathOf(draft);
    if (const int index = indexOf(draft); index >= 0 && verdictOnDraft && !verdictOnDraft->cost && isAmended)
        paths.erase(paths.begin() + index);
    paths.push_back({tr("Pasted"), moves});
    m_document.editPaths(std::move(paths), tr("Keep Path"));
}

void KeptPaths::rename(int index, const QString& title) {
    std::vector<KeptPath> paths = all();
    paths[index].title = title;
    m_document.editPaths(std::move(paths), tr("Rename Path"));
}

void KeptPaths::remove(int index) {
    std::vector<KeptPath> paths = all();
    paths.erase(paths.begin() + index);
    m_document.editPaths(std::move(paths), tr("Remove Path"));
}

void KeptPaths::keepBestOfSearch() {
    const Answer* answer = m_solver.current();
    if (!answer || !answer->solution)
        return;
    const SearchResult& result = answer->result;
    if (std::exchange(m_searchBest, answer->solution) != answer->solution) {
        m_secondsToSearchBest = result.seconds;
        m_isSearchBestKept = false;
    }
    const bool isLong = result.seconds >= kSecondsOfLongSearch || result.status == Status::Limit;
    if (!isLong || isChecking() || std::exchange(m_isSearchBestKept, true) ||
        m_searchBest->path().length() > kMaxPathLength)
        return;
    const auto isAsGood = [&result](const CheckedPath& checked) {
        return checked.cost && *checked.cost <= result.bestCost();
    };
    if (std::ranges::none_of(m_checkedPaths, isAsGood))
        m_document.keepPathOfSearch({tr("Best found"), m_searchBest->path().moves()},
                                    m_secondsToSearchBest >= kSecondsOfPreciousFind);
}

} // namespace tiltbox::gui
