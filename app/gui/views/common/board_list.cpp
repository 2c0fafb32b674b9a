#include "gui/views/common/board_list.h"

#include "gui/render/renderer.h"
#include "gui/views/common/board_list_model.h"

#include <QDropEvent>
#include <QGuiApplication>
#include <QPainter>
#include <QPixmapCache>
#include <QStyledItemDelegate>

namespace tiltbox::gui {
namespace {

constexpr int kThumbnailSide = 54;
constexpr int kPadding = 7;

class BoardDelegate final : public QStyledItemDelegate {
public:
    BoardDelegate(const Document& document, QObject* parent) : QStyledItemDelegate(parent), m_document(document) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {kThumbnailSide, kThumbnailSide + 2 * kPadding};
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(textRect(option).adjusted(-4, 12, 4, -12));
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            const bool showsFocus = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
            painter->setPen(showsFocus ? QPen(theme().accent) : QPen(Qt::NoPen));
            painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? theme().accentWash : theme().field);
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 8, 8);
        }
        painter->drawPixmap(option.rect.topLeft() + QPoint(kPadding, kPadding),
                            thumbnail(*m_document.entries()[index.row()], painter->device()->devicePixelRatioF()));

        const QRect text = textRect(option);
        if (const QString mark = index.data(BoardListModel::kWinMarkRole).toString(); !mark.isEmpty()) {
            painter->setPen(theme().good);
            painter->drawText(text, Qt::AlignRight | Qt::AlignTop, mark);
        }
        QFont titleFont = option.font;
        titleFont.setWeight(QFont::DemiBold);
        const int lineHeight = option.fontMetrics.height() + 1;
        const bool holdsThreeLines = text.height() >= 3 * lineHeight;
        const QString rating = holdsThreeLines ? index.data(BoardListModel::kRatingRole).toString() : QString();
        const QStringList title = inLines(index.data().toString(), QFontMetrics(titleFont), text.width(),
                                          holdsThreeLines && rating.isEmpty());
        const int lineCount = static_cast<int>(title.size()) + (rating.isEmpty() ? 1 : 2);
        QRect line(text.left(), text.center().y() - lineCount * lineHeight / 2, text.width(), lineHeight);
        const auto paintLine = [&](const QString& words, const QFont& font, const QColor& colour) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(line, Qt::AlignVCenter,
                              QFontMetrics(font).elidedText(words, Qt::ElideRight, line.width()));
            line.translate(0, lineHeight);
        };
        for (const QString& words : title)
            paintLine(words, titleFont, theme().text);
        paintLine(index.data(BoardListModel::kAnswerRole).toString(), option.font,
                  index.data(BoardListModel::kIsFlaggedRole).toBool() ? theme().warning : theme().muted);
        paintLine(rating, option.font, theme().muted);
        painter->restore();
    }

private:
    /// Broken once, at a space, if it is too wide and there is room for that.
    static QStringList inLines(const QString& title, const QFontMetrics& metrics, int width, bool hasRoom) {
        const QString fitting = metrics.elidedText(title, Qt::ElideRight, width);
        const qsizetype space = fitting.lastIndexOf(u' ');
        return fitting == title || space < 0 || !hasRoom ? QStringList{title}
                                                         : QStringList{title.left(space), title.mid(space + 1)};
    }

    static QRect textRect(const QStyleOptionViewItem& option) {
        return option.rect.adjusted(kThumbnailSide + 2 * kPadding + 2, kPadding, -4, -kPadding);
    }

    QPixmap thumbnail(const Entry& entry, double pixelRatio) const {
        const QString key = QStringLiteral("board/%1/%2/%3")
                                .arg(reinterpret_cast<quintptr>(&m_document))
                                .arg(entry.revision)
                                .arg(pixelRatio);
        QPixmap pixmap;
        if (!QPixmapCache::find(key, &pixmap)) {
            pixmap = thumbnailOf(entry.level.board, kThumbnailSide, pixelRatio, theme());
            QPixmapCache::insert(key, pixmap);
        }
        return pixmap;
    }

    const Document& m_document;
};

} // namespace

BoardList::BoardList(Workspace& workspace) : m_document(workspace.document) {
    setObjectName("boardList");
    setAccessibleName(tr("Boards"));
    setModel(new BoardListModel(workspace, this));
    setItemDelegate(new BoardDelegate(m_document, this));
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setDragDropMode(InternalMove);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&workspace.answers, &AnswerBook::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.savedGames, &SavedGames::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::tabOpened, viewport(), qOverload<>(&QWidget::update));
    connect(&m_document, &Document::changed, this, &BoardList::followDocument);
    connect(&workspace, &Workspace::typingMustFinish, this, &BoardList::finishRenaming);
    followDocument();
}

void BoardList::followDocument() {
    if (currentIndex().row() != m_document.currentIndex())
        selectionModel()->setCurrentIndex(model()->index(m_document.currentIndex(), 0),
                                          QItemSelectionModel::ClearAndSelect);
}

void BoardList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    m_document.setCurrentIndex(current.row());
}

std::vector<int> BoardList::selectedBoards() const {
    std::vector<int> rows;
    for (const QModelIndex& index : selectedIndexes())
        rows.push_back(index.row());
    std::ranges::sort(rows);
    return rows.empty() ? std::vector{m_document.currentIndex()} : rows;
}

void BoardList::renameCurrent() {
    // Its pane may be hidden until the next round of changes, and a hidden field takes no keys.
    parentWidget()->show();
    edit(currentIndex());
}

void BoardList::finishRenaming() {
    QWidget* field = state() == EditingState ? indexWidget(currentIndex()) : nullptr;
    if (!field)
        return;
    // An input method holds the last Hangul syllable back until it is told to let go.
    QGuiApplication::inputMethod()->commit();
    commitData(field);
    closeEditor(field, QAbstractItemDelegate::NoHint);
}

void BoardList::dropEvent(QDropEvent* event) {
    const QPoint point = event->position().toPoint();
    const QModelIndex target = indexAt(point);
    const int before =
        target.isValid() ? target.row() + (point.y() > visualRect(target).center().y() ? 1 : 0) : m_document.count();
    stopAutoScroll();
    setState(NoState);
    // The document moves the rows, so the view must not remove them afterwards.
    event->setDropAction(Qt::IgnoreAction);
    event->accept();
    m_document.moveLevels(selectedBoards(), before);
}

} // namespace tiltbox::gui
