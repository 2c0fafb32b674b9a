#include "judge/internal/process_runner.h"

#include "formats/files.h"
#include "platform/platform.h"

#include <QElapsedTimer>
#include <QProcess>

namespace tiltbox {
namespace {

constexpr qsizetype kErrorBytesKept = qsizetype{16} * 1024;
constexpr int kPollMilliseconds = 10;

} // namespace

RunResult runProcess(const QStringList& command, const QDir& folder, const QByteArray& input, RunCaps caps,
                     const CancelCheck& cancelled) {
    // A file, as on the judges: some programs ask for its size or map it.
    QFile inputFile(folder.filePath("tiltbox-input"));
    if (!inputFile.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || inputFile.write(input) != input.size())
        throw ProblemError(makeProblem(ProblemCode::CannotWrite, inputFile.errorString().toStdString()));
    inputFile.close();

    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.setStandardInputFile(inputFile.fileName());
    platform::confine(process, static_cast<qint64>(caps.bytes));
    QElapsedTimer clock;
    clock.start();
    process.start(command.value(0), command.mid(1));
    if (!process.waitForStarted())
        throw ProblemError(
            makeProblem(ProblemCode::CannotStart, command.value(0).toStdString(), process.errorString().toStdString()));
    const qint64 group = process.processId();

    RunResult run;
    const Problem flood = makeProblem(ProblemCode::OutputFlood, caps.bytes / kMebibyte);
    for (bool finished = false; !finished && !run.failure && !run.cancelled;) {
        finished = process.waitForFinished(kPollMilliseconds) || process.state() == QProcess::NotRunning;
        run.output += process.readAllStandardOutput();
        run.errors += process.readAllStandardError().left(kErrorBytesKept - run.errors.size());
        run.seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
        run.cancelled = cancelled && cancelled();
        if (static_cast<std::size_t>(run.output.size()) > caps.bytes)
            run.failure = flood;
        else if (!finished && run.seconds > caps.seconds)
            run.failure = makeProblem(ProblemCode::TimedOut, QString::number(caps.seconds, 'g', 3).toStdString());
    }

    platform::killGroup(group);
    if (run.failure || run.cancelled) {
        process.kill();
        process.waitForFinished();
        run.output.truncate(kErrorBytesKept);
    } else if (process.exitStatus() == QProcess::CrashExit) {
        run.failure = platform::isFileSizeCrash(process.exitCode())
                          ? flood
                          : makeProblem(ProblemCode::Crashed, platform::crashCause(process.exitCode()).toStdString());
    } else if (process.exitCode() != 0) {
        run.failure = makeProblem(ProblemCode::ExitCode, process.exitCode());
    }
    return run;
}

} // namespace tiltbox
