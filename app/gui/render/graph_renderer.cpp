#include "gui/render/graph_renderer.h"

#include "gui/puzzles/shapes.h"
#include "gui/render/pieces.h"
#include "gui/render/scene.h"
#include "gui/render/small_board.h"

#include "gui/base/words.h"
#include "messages/messages.h"
#include "puzzle/internal/facts.h"
#include <QPainterPath>

namespace tiltbox::gui {
namespace {

using Standing = GraphScene::Standing;
using Edge = learn::StateGraph::Edge;

constexpr double kMinBoardSize = 22;
constexpr double kOpacityAhead = 0.35;

class GraphPainter {
public:
    GraphPainter(QPainter& painter, const GraphScene& scene, const GraphViewport& view, const QRectF& room,
                 const Theme& theme, const QColor& background)
        : m_painter(painter),
          m_scene(scene),
          m_graph(*scene.graph),
          m_view(view),
          m_room(room),
          m_theme(theme),
          m_background(background),
          m_hasBoards(view.size() >= kMinBoardSize),
          m_warm(fillOf({.kind = HeatCell::Frontier, .level = 150}, theme)) {
        for (int node = 0; node < std::ssize(m_graph.nodes()); ++node)
            m_standings.push_back(scene.standingOf(node));
    }

    void paint() {
        m_painter.save();
        m_painter.setClipRect(m_room, Qt::IntersectClip);
        m_painter.setRenderHint(QPainter::Antialiasing);
        paintBand();
        paintPlainEdges();
        paintRoute();
        m_hasBoards ? paintBoards() : paintDots();
        paintRings();
        paintEdgesOfInterest();
        paintLabels();
        paintHeader();
        paintNoteOfLimit();
        m_painter.restore();
    }

private:
    struct Label {
        QPointF at;
        Move move;
        QColor colour;
    };

    QRectF rectOf(int node) const { return m_view.rectOf(m_graph.nodes()[node]); }
    bool goesOneColumnOn(const Edge& edge) const {
        return m_graph.nodes()[edge.to].column == m_graph.nodes()[edge.from].column + 1;
    }
    bool hasBeenTried(const Edge& edge) const {
        return m_scene.step ? edge.step <= *m_scene.step : m_standings[edge.to] != Standing::Hidden;
    }
    bool leadsToWin(int node) const { return !m_scene.hidesTheRest && m_graph.nodes()[node].waysToWin > 0; }
    QLineF lineOf(const Edge& edge) const {
        const QPointF half(m_hasBoards ? m_view.nodeSize().width() / 2 : 0, 0);
        return {rectOf(edge.from).center() + half, rectOf(edge.to).center() - half};
    }
    bool isInSight(const QLineF& line) const {
        return QRectF(line.p1(), line.p2()).normalized().adjusted(-1, -1, 1, 1).intersects(m_room);
    }

    void paintBand() {
        if (const std::optional<int>& column = m_scene.column) {
            const double width = std::max(3.0, std::min(m_view.pitch().width(), m_view.nodeSize().width() + 26));
            m_painter.fillRect(
                QRectF(m_view.pointOf(QPoint(*column, 0)).x() - width / 2, m_room.top(), width, m_room.height()),
                withAlpha(m_warm, 0.16));
        }
    }

    /// Those that go one column on. The others would cross the whole graph, and are drawn for one state at a time.
    void paintPlainEdges() {
        enum Kind : std::uint8_t { Ahead, Again, First, OnSolution, Count };
        std::array<QList<QLineF>, Count> lines;
        const QColor faint = mixed(m_background, m_theme.muted, 0.3);
        for (const Edge& edge : m_graph.edges()) {
            if (!goesOneColumnOn(edge) || !hasBeenTried(edge) || !(m_hasBoards || edge.isFirst || edge.isOnSolution))
                continue;
            const QLineF line = lineOf(edge);
            if (!isInSight(line))
                continue;
            const bool isAhead = m_standings[edge.to] == Standing::Ahead;
            const Kind kind = edge.isOnSolution && leadsToWin(edge.to)
                                  ? OnSolution
                                  : (!edge.isFirst ? Again : (isAhead ? Ahead : First));
            lines[kind] << line;
            if (m_hasBoards && kind != Again)
                m_labels.push_back(
                    {line.center(), edge.move, isAhead ? mixed(faint, m_theme.muted, 0.4) : m_theme.text});
        }
        // A width of 0 is a hairline, which is many times quicker to draw.
        const double width = m_hasBoards ? 1 : 0;
        const std::array<QPen, Count> pens{QPen(mixed(m_background, m_theme.muted, 0.22), width),
                                           QPen(faint, 1, Qt::DashLine),
                                           QPen(mixed(m_background, m_theme.muted, m_hasBoards ? 0.7 : 0.45), width),
                                           QPen(mixed(m_background, m_theme.accent, 0.65), 2 * width)};
        for (std::size_t kind = 0; kind < pens.size(); ++kind) {
            m_painter.setPen(pens[kind]);
            m_painter.drawLines(lines[kind]);
        }
    }

    /// Any edge: straight if it goes one column on, and else a bow with a head.
    void paintEdge(const Edge& edge, const QPen& pen, bool isLabelled) {
        m_painter.setPen(pen);
        m_painter.setBrush(Qt::NoBrush);
        if (goesOneColumnOn(edge)) {
            if (const QLineF line = lineOf(edge); isInSight(line)) {
                m_painter.drawLine(line);
                if (isLabelled && m_hasBoards)
                    m_labels.push_back({line.center(), edge.move, pen.color()});
            }
            return;
        }
        const QRectF from = rectOf(edge.from);
        const QRectF to = rectOf(edge.to);
        const double reach = m_view.pitch().width() - from.width();
        const bool goesOn = to.left() > from.left();
        const bool staysInColumn = m_graph.nodes()[edge.to].column == m_graph.nodes()[edge.from].column;
        // Below the middle of each side, to keep clear of the straight edges.
        const QPointF start(goesOn || staysInColumn ? from.right() : from.left(), from.top() + from.height() * 0.8);
        const QPointF end(goesOn ? to.left() : to.right(), to.top() + to.height() * 0.8);
        const QPointF out(goesOn || staysInColumn ? reach : -reach, 0);
        const QPointF in(goesOn ? -reach : reach, 0);
        const QPointF sag(0, staysInColumn ? 0 : from.height() * 0.3);
        QPainterPath bow(start);
        bow.cubicTo(start + out * 0.6 + sag, end + in * 0.6 + sag, end);
        m_painter.drawPath(bow);
        m_painter.setPen(roundPen(pen.color(), pen.widthF()));
        for (const int angle : {-28, 28})
            m_painter.drawLine(
                QLineF::fromPolar(7, QLineF(end, bow.pointAtPercent(0.95)).angle() + angle).translated(end));
        if (isLabelled && m_hasBoards)
            m_labels.push_back(
                {bow.pointAtPercent(std::min(0.5, bow.percentAtLength(reach * 0.6))), edge.move, pen.color()});
    }

    void paintRoute() {
        const double width = m_hasBoards ? 3.5 : 2.5;

        for (const int edge : m_scene.route)
            paintEdge(m_graph.edges()[edge], QPen(m_theme.accent, width), !m_graph.edges()[edge].isFirst);
    }

    /// Every move of the pointed state, and in a lesson the one that has just been tried.
    void paintEdgesOfInterest() {
        if (m_scene.pointed != learn::kNone)
            for (const Edge& edge : m_graph.edgesFrom(m_scene.pointed))
                if (hasBeenTried(edge))
                    paintEdge(edge, QPen(m_theme.text, 1.5, edge.isFirst ? Qt::SolidLine : Qt::DashLine), true);
        if (!m_scene.step)
            return;
        const auto tried = std::ranges::find(m_graph.edges(), *m_scene.step, &Edge::step);
        if (tried != m_graph.edges().end())
            paintEdge(*tried,
                      QPen(m_scene.isStepWrong ? m_theme.bad : (tried->isFirst ? m_theme.good : m_theme.text), 2.5,
                           tried->isFirst ? Qt::SolidLine : Qt::DashLine),
                      true);
    }

    bool isLost(int node) const { return !m_scene.isLost.empty() && m_scene.isLost[node]; }

    void paintBoards() {
        SmallBoard small(m_painter, m_graph.search().board(), m_view.nodeSize(), m_theme);
        const double rim = std::clamp(m_view.size() / 12, 2.5, 5.0);
        for (int node = 0; node < std::ssize(m_standings); ++node) {
            const Standing standing = m_standings[node];
            const QRectF rect = rectOf(node);
            const QRectF frame = rect.adjusted(-rim, -rim, rim, rim);
            if (standing == Standing::Hidden || !frame.intersects(m_room))
                continue;
            if (standing == Standing::InFrontier)
                m_painter.fillRect(frame, m_warm);
            else if (leadsToWin(node))
                m_painter.fillRect(rect.adjusted(-2, -2, 2, 2), mixed(m_background, m_theme.accent, 0.65));
            small.paint(m_graph.search().stateOf(m_graph.nodes()[node].entry), rect.topLeft());
            if (standing == Standing::Ahead || standing == Standing::Replaced)
                m_painter.fillRect(rect.adjusted(-0.5, -0.5, 0.5, 0.5), withAlpha(m_background, 1 - kOpacityAhead));
            if (standing == Standing::Replaced)
                paintCross(m_painter, rect, m_theme.muted, 1.5);
            if (isLost(node))
                paintLossMark(m_painter, rect.topRight(), std::clamp(m_view.size() / 10, 4.0, 7.0), m_theme);
        }
    }

    void paintDots() {
        const double side = std::clamp(m_view.size() * 0.7, 2.0, 10.0);
        std::array<QList<QRectF>, 5> dots;
        for (int node = 0; node < std::ssize(m_standings); ++node) {
            const Standing standing = m_standings[node];
            const QPointF centre = rectOf(node).center();
            if (standing == Standing::Hidden || !m_room.contains(centre))
                continue;
            const bool isWarm = standing == Standing::InFrontier;
            const int ofBehind = isLost(node) ? 2 : 1;
            const int layer = isWarm ? 4 : (leadsToWin(node) ? 3 : (standing == Standing::Behind ? ofBehind : 0));
            const double own = isWarm ? side + 2 : side;
            dots[layer] << QRectF(centre - QPointF(own, own) / 2, QSizeF(own, own));
        }
        const std::array colours{mixed(m_background, m_theme.muted, kOpacityAhead), m_theme.muted,
                                 mixed(m_background, m_theme.bad, 0.6), m_theme.accent, m_warm};
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        for (std::size_t layer = 0; layer < dots.size(); ++layer)
            for (const QRectF& dot : dots[layer])
                m_painter.fillRect(dot, colours[layer]);
        m_painter.setRenderHint(QPainter::Antialiasing);
    }

    void paintRings() {
        const double gap = m_hasBoards ? std::clamp(m_view.size() / 12, 2.5, 5.0) + 1 : 4;
        const auto ring = [&](int node, const QColor& colour, double width) {
            if (node == learn::kNone)
                return;
            m_painter.setPen(QPen(colour, width));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRoundedRect(rectOf(node) + QMarginsF(1, 1, 1, 1) * gap, 4, 4);
        };
        for (int node = 0; node < std::ssize(m_standings); ++node)
            if (m_graph.entryOf(node).isWon && m_standings[node] != Standing::Hidden && rectOf(node).intersects(m_room))
                paintWinMark(m_painter, rectOf(node).topRight(), m_theme);

        ring(m_scene.pointed, m_theme.text, 1.5);
        ring(m_scene.current, m_theme.accent, 3);
    }

    void paintLabels() {
        const double side = std::clamp(m_view.size() * 0.17, 6.0, 12.0);
        // An arrow on an edge is easily taken for the edge's own direction, so a word is better where it fits.
        const bool hasWords = m_view.pitch().width() - m_view.nodeSize().width() >= 46;
        m_painter.setFont(fontOfSize(11));
        for (const auto& [at, move, colour] : m_labels) {
            if (!m_room.contains(at))
                continue;
            const QString word = directionName(move.direction).toLower();
            QRectF square(0, 0, hasWords ? m_painter.fontMetrics().horizontalAdvance(word) : side, side);
            square.moveCenter(at);
            // Among walks, a push is white on a solid square.
            const bool isSolid = move.pushes && !m_graph.search().method().stepsByPushes;
            m_painter.fillRect(square + QMarginsF(2, 2, 2, 2), isSolid ? colour : m_background);
            m_painter.setPen(isSolid ? m_background : colour);
            if (hasWords)
                m_painter.drawText(square, Qt::AlignCenter | Qt::TextDontClip, word);
            else
                paintSmallArrow(move.direction, square, isSolid ? m_background : colour);
        }
    }

    /// Of hairlines, for there may be a thousand.
    void paintSmallArrow(Direction direction, const QRectF& square, const QColor& colour) {
        const QPointF along = pointOf(Position().neighbour(direction)) * square.width() / 2;
        const QPointF across = QPointF(along.y(), along.x()) * 0.75;
        const QPointF tip = square.center() + along;
        const std::array strokes{QLineF(square.center() - along, tip), QLineF(tip, tip - along * 0.75 + across),
                                 QLineF(tip, tip - along * 0.75 - across)};
        m_painter.setPen(QPen(colour, square.width() > 9 ? 1.4 : 1));
        m_painter.drawLines(strokes.data(), strokes.size());
    }

    void paintHeader() {
        constexpr double kLabelWidth = 84;
        const QRectF header(m_room.topLeft(), QSizeF(m_room.width(), GraphViewport::kHeaderHeight));
        m_painter.fillRect(header, m_background);
        int every = 1;
        for (const int stride : {1000, 500, 200, 100, 50, 20, 10, 5, 2, 1})
            every = stride * m_view.pitch().width() >= kLabelWidth ? stride : every;
        const Board& board = m_graph.search().board();
        const bool countsMoves = factsOf(board).movesUnit && !m_graph.search().method().stepsByPushes;
        for (int column = 0; column < std::ssize(m_graph.columns()); column += every) {
            const double x = m_view.pointOf(QPoint(column, 0)).x();
            if (x < m_room.left() || x > m_room.right() ||
                m_standings[m_graph.columns()[column].front()] == Standing::Hidden)
                continue;
            QString label = countsMoves ? Text::tr("move %1").arg(column) : describeDepth(board.kind(), column);
            if (const learn::RecordedSearch::Entry& entry = m_graph.entryOf(m_graph.columns()[column].front());
                entry.isBackward)
                label = entry.cost.moves == 0 ? Text::tr("Goal") : Text::tr("%1 to go").arg(entry.cost.moves);
            else if (column == 0)
                label = Text::tr("Start");
            m_painter.setFont(fontOfSize(13, column == m_scene.column ? QFont::Bold : QFont::Normal));
            m_painter.setPen(column == m_scene.column ? m_theme.text : m_theme.muted);
            // One at the edge moves in, so that it stays whole.
            const double half = m_painter.fontMetrics().horizontalAdvance(label) / 2.0 + 4;
            const double middle = std::max(m_room.left() + half, std::min(x, m_room.right() - half));
            m_painter.drawText(QRectF(middle - half, header.top(), 2 * half, header.height()), Qt::AlignCenter, label);
        }
    }

    /// Once a lesson has gone beyond the states that its graph holds.
    void paintNoteOfLimit() {
        if (!m_scene.step || m_graph.extent() == learn::StateGraph::Extent::Whole ||
            m_standings.back() == Standing::Hidden)
            return;
        m_painter.setFont(fontOfSize(12));
        m_painter.setPen(m_theme.muted);
        m_painter.drawText(m_room.adjusted(16, 0, 0, -4), Qt::AlignLeft | Qt::AlignBottom,
                           Text::tr("Only the first %1 states are drawn").arg(groupedDigits(m_standings.size())));
    }

    QPainter& m_painter;
    const GraphScene& m_scene;
    const learn::StateGraph& m_graph;
    const GraphViewport& m_view;
    QRectF m_room;
    const Theme& m_theme;
    QColor m_background;
    bool m_hasBoards;
    QColor m_warm;
    std::vector<Standing> m_standings;
    /// Gathered as the edges are drawn, and drawn over them all.
    std::vector<Label> m_labels;
};

} // namespace

void paintGraph(QPainter& painter, const GraphScene& scene, const GraphViewport& view, const QRectF& room,
                const Theme& theme, const QColor& background) {
    GraphPainter(painter, scene, view, room, theme, background).paint();
}

} // namespace tiltbox::gui
