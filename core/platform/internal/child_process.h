// Somebody else's program while it runs: started without a shell, measured, and ended with all that it has started.
#pragma once

#include <QProcessEnvironment>
#include <QStringList>

#include <functional>
#include <memory>
#include <optional>

namespace tiltbox::platform {

struct Launch {
    /// The path of a program, and its arguments.
    QStringList command;
    QString folder;
    QString inputPath;
    QProcessEnvironment environment;
    /// For each file that it writes. Windows has no such limit.
    std::size_t fileBytes = 0;
    /// 0 leaves the stack as it is. On Windows the program's own file decides.
    std::size_t stackBytes = 0;
};

/// Of a process and its children together.
struct Usage {
    double cpuSeconds = 0;
    std::size_t peakBytes = 0;
};

struct Ending {
    /// For a crash, what `crashCause` takes.
    int code = 0;
    bool isCrash = false;
};

/// Clears up after Tiltbox if that is killed outright: it ends the child that is running, and removes the folder.
class CrashCleaner {
public:
    explicit CrashCleaner(const QString& folder);
    ~CrashCleaner();
    Q_DISABLE_COPY_MOVE(CrashCleaner)

private:
    friend class ChildProcess;
    struct Handles;
    std::unique_ptr<Handles> m_handles;
};

class ChildProcess {
public:
    using Sink = std::function<void(QByteArrayView)>;

    ChildProcess(const Launch& launch, CrashCleaner& cleaner);
    /// Ends whatever is left of it.
    ~ChildProcess();
    Q_DISABLE_COPY_MOVE(ChildProcess)

    /// Empty if it has started.
    QString startError() const;
    /// Whether the error is that the file is no program.
    bool isNoProgram() const;

    /// Hands on what it prints, until it has ended or the time is up.
    std::optional<Ending> wait(int milliseconds, const Sink& output, const Sink& errors);
    /// So far, or in all once it has ended.
    Usage usage();
    /// Whether it has work to do, and is held up only by a busy machine.
    bool isWaitingForACore() const;

private:
    struct Handles;
    std::unique_ptr<Handles> m_handles;
};

} // namespace tiltbox::platform
