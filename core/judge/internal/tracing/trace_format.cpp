#include "judge/internal/tracing/trace_format.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace tiltbox {
namespace {

constexpr int kCoordinates = 4;

struct NumberedLine {
    int number;
    QString text;
    QString prefix;
    std::vector<int> values;
};

/// Those that have any number.
std::vector<NumberedLine> numberedLinesOf(const QByteArray& errors) {
    // A hyphen after a number or a word is no sign.
    static const QRegularExpression value(R"((?:(?<![\w)\]])-)?\d+)");
    // The path so far may stand before the numbers.
    static const QRegularExpression spaceOrPath(R"(\s|\b([UDLR]+|[nsewNSEW]+)\b)");
    std::vector<NumberedLine> lines;
    int number = 0;
    for (const QByteArray& bytes : errors.split('\n')) {
        NumberedLine line{++number, QString::fromUtf8(bytes).trimmed()};
        for (const QRegularExpressionMatch& match : value.globalMatch(line.text)) {
            if (line.values.empty())
                line.prefix = line.text.left(match.capturedStart()).remove(spaceOrPath);
            // Far enough off any board, and safe to calculate with.
            line.values.push_back(static_cast<int>(std::clamp(match.captured().toDouble(), -1e6, 1e6)));
        }
        if (!line.values.empty())
            lines.push_back(std::move(line));
    }
    return lines;
}

/// Adds every way to place the coordinates from `coordinate` on.
void addFormats(std::vector<TraceFormat>& formats, TraceFormat format, const NumberedLine& line,
                const std::array<int, kCoordinates>& start, int coordinate) {
    if (coordinate == kCoordinates) {
        formats.push_back(format);
        return;
    }
    for (int place = 0; place < format.numberCount; ++place) {
        format.places[coordinate] = place;
        if (line.values[place] == start[coordinate] + format.origin &&
            std::count(format.places.begin(), format.places.begin() + coordinate, place) == 0)
            addFormats(formats, format, line, start, coordinate + 1);
    }
}

} // namespace

bool looksLikeATrace(const QByteArray& errors) {
    return std::ranges::any_of(numberedLinesOf(errors),
                               [](const NumberedLine& line) { return line.values.size() >= 2; });
}

std::vector<TraceFormat> formatsOf(const QByteArray& errors, const Board& board) {
    constexpr int kMaxNumbers = 16;
    const State start = stateOf(board);
    std::set<std::pair<QString, int>> kinds;
    std::vector<TraceFormat> formats;
    for (const NumberedLine& line : numberedLinesOf(errors)) {
        const int count = static_cast<int>(line.values.size());
        if (count > kMaxNumbers || !kinds.emplace(line.prefix, count).second)
            continue;
        for (const int origin : {0, 1})
            addFormats(formats, {line.prefix, count, {}, origin}, line,
                       {start[0].at.row, start[0].at.column, start[1].at.row, start[1].at.column}, 0);
    }
    return formats;
}

std::optional<std::vector<TraceLine>> readTrace(const QByteArray& errors, const Board& board,
                                                const TraceFormat& format) {
    std::vector<TraceLine> lines;
    for (const NumberedLine& line : numberedLinesOf(errors)) {
        if (line.prefix != format.prefix || line.values.size() < kCoordinates)
            continue;
        if (std::ssize(line.values) != format.numberCount)
            return std::nullopt;
        const auto coordinate = [&](int index) { return line.values[format.places[index]] - format.origin; };
        State state = stateOf(board);
        state[0].at = {coordinate(0), coordinate(1)};
        state[1].at = {coordinate(2), coordinate(3)};
        lines.push_back({line.number, line.text, std::move(state)});
    }
    return lines;
}

} // namespace tiltbox
