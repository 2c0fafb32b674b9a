#include "judge/internal/locating/source_fault.h"

#include "judge/internal/locating/source_loops.h"
#include "judge/internal/running/debug_programs.h"

#include <QRegularExpression>

#include <ranges>

namespace tiltbox {
namespace {

/// The lines of this file that a text names, in its order. Those past its end are of the `main` that LeetCode's class
/// gets.
std::vector<int> linesNamedIn(const QString& text, const SourceFile& source) {
    const QRegularExpression place(R"((?<![\w.-]))" + QRegularExpression::escape(source.name) +
                                   R"re((?::|", line )(\d+))re");
    const qsizetype lineCount = source.text.count(u'\n') + 1;
    std::vector<int> lines;
    for (const QRegularExpressionMatch& match : place.globalMatch(text))
        if (const int line = match.captured(1).toInt(); line >= 1 && line <= lineCount)
            lines.push_back(line);
    return lines;
}

QString codeAt(const SourceFile& source, int line) {
    constexpr qsizetype kLongest = 200;
    return line == 0 ? QString() : source.text.section(u'\n', line - 1, line - 1).trimmed().left(kLongest);
}

/// The last line in which a sanitizer, a library or a runtime says what has gone wrong.
QString errorIn(const QString& errors) {
    static const QRegularExpression error(
        R"re(runtime error: \K.*|ERROR: AddressSanitizer: \K[\w-]+|Assertion ['`].*failed|what\(\): +\K.*|)re"
        R"re(^Exception in thread "\w+" (?:\w+\.)*\K.*|^\w*(?:Error|Exception)\b.*|^panic: \K.*|panicked at (?:.*:\n)?\K.*)re",
        QRegularExpression::MultilineOption);
    QString last;
    // A failed assertion ends in the sanitizer's own report of the abort.
    for (const QRegularExpressionMatch& match : error.globalMatch(errors))
        if (match.captured() != u"ABRT")
            last = match.captured().trimmed();
    return last.left(200);
}

bool isOfBadIndex(const QString& error) {
    static const QRegularExpression badIndex(
        R"(index.* out of (bounds|range)|IndexOutOfBounds|-buffer-(over|under)flow|__(n|pos) (<|\(which is).*size\(\))");
    return error.contains(badIndex);
}

/// The loops that a call stack is in, the outermost first.
std::vector<SourceLoop> loopsAround(const std::vector<int>& stack, std::span<const SourceLoop> loops) {
    std::vector<SourceLoop> around;
    for (const int line : std::views::reverse(stack))
        std::ranges::copy_if(loops, std::back_inserter(around),
                             [&](const SourceLoop& loop) { return loop.contains(line); });
    return around;
}

} // namespace

std::optional<SourceFault> crashIn(const Program& program, const QByteArray& errors) {
    const SourceFile& source = program.source();
    const QString text = QString::fromUtf8(errors);
    const QString error = errorIn(text);
    if (source.text.isEmpty() || error.isEmpty())
        return std::nullopt;
    const std::vector<int> lines = linesNamedIn(text, source);
    if (lines.empty() && !isOfBadIndex(error))
        return std::nullopt;
    // Python ends with the innermost call, and the others begin with it.
    const int line = lines.empty() ? 0 : text.contains(u"(most recent call last)") ? lines.back() : lines.front();
    return SourceFault{isOfBadIndex(error) ? SourceFault::Kind::OutOfBounds : SourceFault::Kind::Crash, line,
                       codeAt(source, line), error};
}

std::optional<SourceFault> loopIn(const Program& program, const QByteArray& errors, bool mayBeEndless) {
    constexpr std::size_t kMinSamples = 50;
    const std::vector<SourceLoop> loops = loopsIn(program.source().text, *program.language());
    std::vector<std::vector<SourceLoop>> samples;
    for (const QString& sample : QString::fromUtf8(errors).split(kSampleBegins).sliced(1))
        if (const std::vector<int> stack = linesNamedIn(sample.section(kSampleEnds, 0, 0), program.source());
            sample.contains(kSampleEnds) && !stack.empty())
            samples.push_back(loopsAround(stack, loops));
    if (samples.size() < kMinSamples)
        return std::nullopt;

    std::vector<SourceLoop> common = samples.front();
    for (const std::vector<SourceLoop>& sample : samples)
        common.erase(std::ranges::mismatch(common, sample).in1, common.end());
    // A loop over the four directions is not the one that takes long.
    while (!common.empty() && !common.back().isOpenEnded)
        common.pop_back();
    if (common.empty())
        return std::nullopt;
    const SourceLoop loop = common.back();
    const bool isInnermost =
        std::ranges::all_of(samples, [&](const auto& sample) { return sample == common; }) &&
        std::ranges::none_of(loops, [&](const SourceLoop& other) {
            return other != loop && loop.contains(other.firstLine) && loop.contains(other.lastLine);
        });
    return SourceFault{isInnermost && mayBeEndless ? SourceFault::Kind::EndlessLoop : SourceFault::Kind::LongLoop,
                       loop.firstLine, codeAt(program.source(), loop.firstLine)};
}

} // namespace tiltbox
