#include "gui/model/play/saved_games.h"

#include "formats/files.h"
#include "puzzle/puzzle.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>

namespace tiltbox::gui {
namespace {

QString gameFileOf(const Board& board) {
    QByteArray text = puzzleOf(board).id();
    for (const std::string& row : board.toRows())
        text += ' ' + QByteArray::fromStdString(row);
    return SavedGames::folder() + QCryptographicHash::hash(text, QCryptographicHash::Sha256).left(16).toHex() + ".json";
}

GameRecord readGame(const Board& board) {
    QFile file(gameFileOf(board));
    return file.open(QIODevice::ReadOnly)
               ? GameRecord::fromJson(board, QJsonDocument::fromJson(file.readAll()).object())
               : GameRecord();
}

} // namespace

SavedGames::SavedGames() {
    m_writeTimer.setSingleShot(true);
    m_writeTimer.setInterval(300);
    connect(&m_writeTimer, &QTimer::timeout, this, &SavedGames::writePending);
}

QString SavedGames::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/games/";
}

GameRecord SavedGames::recordOf(const Board& board) const {
    return m_pending && m_pending->first == board ? m_pending->second : readGame(board);
}

GameRecord SavedGames::load(const Board& board) {
    GameRecord record = recordOf(board);
    m_knownLine = record.line();
    return record;
}

void SavedGames::save(const Board& board, GameRecord& record) {
    if (m_pending && m_pending->first != board)
        writePending();
    if (const GameRecord saved = recordOf(board); saved.line() != m_knownLine)
        record.takeIn(board.kind(), saved);
    m_knownLine = record.line();
    m_pending = {board, record};
    m_summaryOfRevision.clear();
    if (!m_writeTimer.isActive())
        m_writeTimer.start();
    emit changed();
}

void SavedGames::writePending() {
    if (!m_pending)
        return;
    auto& [board, record] = *m_pending;
    // Another window may have done better since this one read the file.
    if (const std::optional<Path> theirs = readGame(board).best())
        record.offerWin(board.kind(), *theirs);
    try {
        QDir().mkpath(folder());
        writeFile(gameFileOf(board), QJsonDocument(record.toJson(board.kind())).toJson());
        m_pending.reset();
    } catch (const ProblemError& error) {
        emit failed(error.problem());
    }
}

SavedGames::Summary SavedGames::summaryOf(const Entry& entry) const {
    if (!m_summaryOfRevision.contains(entry.revision)) {
        const GameRecord record = recordOf(entry.level.board);
        Summary& summary = m_summaryOfRevision[entry.revision];
        summary.isBegun = record.position() > 0;
        if (record.best())
            summary.best = puzzleOf(entry.level.board).costOf(*record.best());
    }
    return m_summaryOfRevision[entry.revision];
}

} // namespace tiltbox::gui
