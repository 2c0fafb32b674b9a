#include "judge/internal/running/process_runner.h"

#include "judge/internal/running/languages.h"
#include "platform/internal/tool_places.h"
#include "platform/platform.h"

#include <QElapsedTimer>

namespace tiltbox {
namespace {

constexpr qsizetype kOutputOfAFailedRun = qsizetype{16} * 1024;

/// The beginning and the end of a stream: a compiler's first error matters, and a traceback's last line.
class Excerpt {
public:
    explicit Excerpt(std::size_t bytes) : m_half(static_cast<qsizetype>(bytes / 2)) {}

    void add(QByteArrayView bytes) {
        const qsizetype toHead = std::min(bytes.size(), m_half - m_head.size());
        m_head += bytes.first(toHead);
        m_tail += bytes.sliced(toHead);
        // Not at every call, for a line at a time would then copy the whole tail.
        if (m_tail.size() > 2 * m_half)
            m_tail = m_tail.right(m_half + 1);
    }
    QByteArray bytes() const { return m_head + (m_tail.size() > m_half ? kCutMark : "") + m_tail.right(m_half); }

private:
    qsizetype m_half;
    QByteArray m_head;
    QByteArray m_tail;
};

/// CPU time is what counts, so a busy machine changes no verdict. The clock only ends a program that waits for ever.
class TimeKeeper {
public:
    explicit TimeKeeper(double limit) : m_limit(limit) { m_clock.start(); }

    bool isOver(double cpuSeconds, const platform::ChildProcess& child) {
        const double now = static_cast<double>(m_clock.elapsed()) / 1000;
        if (std::exchange(m_cpuSeconds, cpuSeconds) != cpuSeconds)
            m_lastWorked = now;
        const bool seemsIdle = now - m_lastWorked > std::max(m_limit, 1.0) || now > 20 * m_limit + 10;
        return cpuSeconds > m_limit || (seemsIdle && !child.isWaitingForACore());
    }

private:
    double m_limit;
    QElapsedTimer m_clock;
    double m_cpuSeconds = 0;
    double m_lastWorked = 0;
};

/// How the runtimes say that their own heap is full.
bool saysOutOfMemory(const QByteArray& errors) {
    return std::ranges::any_of(std::array{"OutOfMemoryError", "MemoryError", "std::bad_alloc", "out of memory"},
                               [&errors](const char* words) { return errors.contains(words); });
}

QString writeInput(const QDir& folder, const QByteArray& input) {
    // A file, as on the judges: some programs ask for its size or map it.
    QFile file(folder.filePath("tiltbox-input"));
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(input) != input.size())
        throw ProblemError(makeProblem(ProblemCode::CannotWrite, file.errorString().toStdString()));
    return file.fileName();
}

} // namespace

ScratchFolder::ScratchFolder()
    : m_folder(QDir(platform::folderForScratch()).filePath("tiltbox-XXXXXX")),

      m_cleaner(m_folder.path()) {
    if (!m_folder.isValid())
        throw ProblemError(makeProblem(ProblemCode::CannotWrite, m_folder.errorString().toStdString()));
}

QDir ScratchFolder::makeEmptyFolder() {
    // Under a new name, since a program may leave behind what cannot be removed.
    const auto present = [this] { return QDir(m_folder.filePath(QStringLiteral("run-%1").arg(m_emptyFolders))); };
    present().removeRecursively();
    ++m_emptyFolders;
    if (!dir().mkdir(present().dirName()))
        throw ProblemError(makeProblem(ProblemCode::CannotWrite, qt_error_string().toStdString()));
    return present();
}

QByteArray withoutFolder(QByteArray messages, const QDir& folder) {
    const QString prefix = folder.path() + u'/';
    return messages.replace(prefix.toUtf8(), "").replace(QDir::toNativeSeparators(prefix).toUtf8(), "");
}

RunResult runProcess(platform::Launch launch, ScratchFolder& scratch, const QByteArray& input, RunCaps caps,
                     const CancelCheck& cancelled) {
    launch.inputPath = writeInput(scratch.dir(), input);
    launch.fileBytes = caps.outputBytes;
    // A little under the limit on memory, so that endless recursion ends as a crash.
    launch.stackBytes = caps.memoryBytes / 8 * 7;
    platform::ChildProcess child(launch, scratch.cleaner());
    const std::string name = QDir::toNativeSeparators(launch.command.value(0)).toStdString();
    if (child.isNoProgram())
        throw ProblemError(makeProblem(ProblemCode::UnknownLanguage,
                                       QFileInfo(launch.command.front()).fileName().toStdString(),
                                       knownEndings().toStdString()));
    if (!child.startError().isEmpty())
        throw ProblemError(makeProblem(ProblemCode::CannotStart, name, child.startError().toStdString()));

    RunResult run;
    Excerpt errors(caps.errorBytes);
    const auto isFlooded = [&] { return static_cast<std::size_t>(run.output.size()) > caps.outputBytes; };
    const auto takeOutput = [&](QByteArrayView bytes) { run.output += isFlooded() ? QByteArrayView() : bytes; };
    const Problem flood = makeProblem(ProblemCode::OutputFlood, caps.outputBytes / kMebibyte);
    const Problem tooLarge = makeProblem(ProblemCode::TooMuchMemory, caps.memoryBytes / kMebibyte);
    TimeKeeper time(caps.seconds);
    std::optional<platform::Ending> ending;
    // Short waits at first, so that even a quick program's memory is seen.
    for (int wait = 1; !ending && !run.failure && !run.cancelled; wait = std::min(2 * wait, 10)) {
        ending = child.wait(wait, takeOutput, [&errors](QByteArrayView bytes) { errors.add(bytes); });
        const platform::Usage usage = child.usage();
        run.seconds = usage.cpuSeconds;
        run.peakBytes = usage.peakBytes;
        run.cancelled = isCancelled(cancelled);
        if (isFlooded())
            run.failure = flood;
        else if (caps.memoryBytes > 0 && run.peakBytes > caps.memoryBytes)
            run.failure = tooLarge;
        else if (ending ? run.seconds > caps.seconds : time.isOver(run.seconds, child))
            run.failure = makeProblem(ProblemCode::TimedOut, QString::number(caps.seconds, 'g', 3).toStdString());
    }
    run.output = platform::withJudgesLineEnds(std::move(run.output));
    run.errors = platform::withJudgesLineEnds(errors.bytes());

    if (run.failure || run.cancelled || !ending)
        run.output = run.output.left(kOutputOfAFailedRun);
    else if ((ending->isCrash || ending->code != 0) && caps.memoryBytes > 0 && saysOutOfMemory(run.errors))
        run.failure = tooLarge;
    else if (ending->isCrash)
        run.failure = platform::isFileSizeCrash(ending->code)
                          ? flood
                          : makeProblem(ProblemCode::Crashed, platform::crashCause(ending->code).toStdString());
    else if (ending->code != 0)
        run.failure = makeProblem(ProblemCode::ExitCode, ending->code);
    return run;
}

} // namespace tiltbox
