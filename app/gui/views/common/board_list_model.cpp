#include "gui/views/common/board_list_model.h"

#include "gui/base/words.h"
#include "gui/model/difficulty/difficulty_words.h"
#include "learn/internal/plain_maze.h"
#include "messages/messages.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {

BoardListModel::BoardListModel(Workspace& workspace, QObject* parent)
    : QAbstractListModel(parent),
      m_document(workspace.document),
      m_answers(workspace.answers),
      m_savedGames(workspace.savedGames),
      m_game(workspace.game) {
    connect(&m_document, &Document::listAboutToChange, this, [this] { beginResetModel(); });
    connect(&m_document, &Document::listChanged, this, [this] { endResetModel(); });
    connect(&m_document, &Document::entryChanged, this, [this](int row) { emit dataChanged(index(row), index(row)); });
}

QString BoardListModel::answerOf(const Entry& entry) const {
    if (entry.level.flaw)
        return tr("Not fully read");
    const AnswerBook::Summary summary = m_answers.summaryOf(entry);
    const PuzzleKind kind = entry.level.board.kind();
    // Whoever plays is told how they have done, and not what the answer is.
    if (m_game.isWanted() && summary.status != Status::Invalid)
        return progressOf(entry);
    if (summary.cost && summary.status != Status::Solved) {
        const auto [depth, moves] = *summary.cost;
        if (summary.lowerBound >= depth && !puzzleOf(kind).hasWalks())
            return describeDepth(kind, depth);
        if (summary.lowerBound >= depth)
            return tr("%1, ≤%2 moves").arg(describeDepth(kind, depth)).arg(moves);
        return describeDepth(kind, depth)
            .replace(QString::number(depth), QStringLiteral("%1–%2").arg(summary.lowerBound).arg(depth));
    }
    switch (summary.status) {
    case Status::Solved: return describe(kind, *summary.cost);
    case Status::Unsolvable: return tr("No solution");
    case Status::Invalid: return learn::isPlainMaze(entry.level.board) ? tr("Plain maze") : tr("Unfinished");
    case Status::Limit: return tr("At least %1").arg(describeDepth(kind, summary.lowerBound));
    default: return QStringLiteral("…");
    }
}

QString BoardListModel::ratingOf(const Entry& entry) const {
    const std::optional<Rating> rating = m_answers.ratingOf(entry);
    return rating ? ratingInWords(*rating) : QString();
}

bool BoardListModel::isWonOptimally(const Entry& entry) const {
    const AnswerBook::Summary summary = m_answers.summaryOf(entry);
    return summary.status == Status::Solved && m_savedGames.summaryOf(entry).best == summary.cost;
}

QString BoardListModel::progressOf(const Entry& entry) const {
    const auto [best, isBegun] = m_savedGames.summaryOf(entry);
    if (best)
        return isWonOptimally(entry) ? tr("Won optimally") : tr("Won");
    return isBegun ? tr("Begun") : tr("Not played");
}

QVariant BoardListModel::data(const QModelIndex& index, int role) const {
    const Entry& entry = *m_document.entries()[index.row()];
    const Details& details = entry.level.details;
    const QString name = entry.name();
    const bool hasOneSolution = m_answers.summaryOf(entry).solutions == 1U && !m_game.isWanted();
    const QString uniqueness = tr("It has one optimal solution");
    switch (role) {
    case Qt::DisplayRole: return name;
    case Qt::EditRole: return details.title;
    case Qt::ToolTipRole:
        return plainToolTip((name + u'\n' + details.author).trimmed() +
                            (hasOneSolution ? u'\n' + uniqueness : QString()) +
                            (u'\n' + details.notes.left(600)).chopped(details.notes.isEmpty() ? 1 : 0));
    case Qt::AccessibleTextRole:
        return QString(name + ", " + answerOf(entry) +
                       (m_answers.ratingOf(entry) ? ", " + ratingOf(entry) : QString()));
    case Qt::AccessibleDescriptionRole: return hasOneSolution ? uniqueness : QString();
    case kAnswerRole: return answerOf(entry);
    case kRatingRole: return ratingOf(entry);
    case kWinMarkRole:
        return m_savedGames.summaryOf(entry).best ? QString(isWonOptimally(entry) ? u'★' : u'✓') : QString();
    case kIsFlaggedRole:
        return entry.level.flaw ||
               (m_answers.summaryOf(entry).status == Status::Invalid && !learn::isPlainMaze(entry.level.board));
    default: return {};
    }
}

bool BoardListModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    Details details = m_document.level(index.row()).details;
    details.title = value.toString();
    m_document.editDetails(index.row(), details, tr("Rename Board"));
    return true;
}

Qt::ItemFlags BoardListModel::flags(const QModelIndex& index) const {
    return index.isValid() ? QAbstractListModel::flags(index) | Qt::ItemIsEditable | Qt::ItemIsDragEnabled
                           : Qt::ItemIsDropEnabled;
}

} // namespace tiltbox::gui
