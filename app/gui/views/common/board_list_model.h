// The document as a list model.
#pragma once

#include "gui/model/workspace.h"

#include <QAbstractListModel>

namespace tiltbox::gui {

class BoardListModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int kAnswerRole = Qt::UserRole;
    static constexpr int kIsFlaggedRole = Qt::UserRole + 1;
    /// A tick if it has been won, and a star if optimally.
    static constexpr int kWinMarkRole = Qt::UserRole + 2;
    /// Empty until the boards have been sorted by it.
    static constexpr int kRatingRole = Qt::UserRole + 3;

    BoardListModel(Workspace& workspace, QObject* parent);

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_document.count(); }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

private:
    QString answerOf(const Entry& entry) const;
    QString ratingOf(const Entry& entry) const;
    bool isWonOptimally(const Entry& entry) const;
    QString progressOf(const Entry& entry) const;

    Document& m_document;
    const AnswerBook& m_answers;
    const SavedGames& m_savedGames;
    const GameSession& m_game;
};

} // namespace tiltbox::gui
