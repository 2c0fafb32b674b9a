// QProcess is not used here because it keeps a child's CPU time and memory to itself, and buffers a flood without
// limit.
#include "platform/internal/child_process.h"
#include "platform/platform.h"

#include <QDeadlineTimer>
#include <QDir>

#include <array>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <filesystem>
#include <mutex>
#include <poll.h>
#include <set>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace tiltbox::platform {

class Descriptor {
public:
    Descriptor() = default;
    ~Descriptor() { reset(); }
    Q_DISABLE_COPY_MOVE(Descriptor)

    int get() const { return m_number; }
    void reset(int number = -1) {
        if (m_number >= 0)
            close(m_number);
        m_number = number;
        if (number >= 0)
            fcntl(number, F_SETFD, FD_CLOEXEC);
    }

private:
    int m_number = -1;
};

namespace {

/// Held from making a pipe until the fork, so that another thread's child cannot inherit the pipe.
std::mutex forking;

bool makePipe(Descriptor& readEnd, Descriptor& writeEnd) {
    std::array<int, 2> ends{-1, -1};
    const bool isMade = pipe(ends.data()) == 0;
    readEnd.reset(ends[0]);
    writeEnd.reset(ends[1]);
    return isMade;
}

/// A list of words as `execve` takes it. It is made before the fork, after which nothing may be allocated.
class WordArray {
public:
    explicit WordArray(const QStringList& words) {
        for (const QString& word : words)
            m_words << QFile::encodeName(word);
        for (QByteArray& word : m_words)
            m_pointers.push_back(word.data());
        m_pointers.push_back(nullptr);
    }
    char* const* get() const { return m_pointers.data(); }

private:
    QByteArrayList m_words;
    std::vector<char*> m_pointers;
};

std::size_t peakBytesOf(const rusage& usage) {
#ifdef __APPLE__
    return static_cast<std::size_t>(usage.ru_maxrss);
#else
    return static_cast<std::size_t>(usage.ru_maxrss) * 1024;
#endif
}

template <typename Resource>
void limit(Resource resource, std::size_t bytes) {
    rlimit limits{};
    getrlimit(resource, &limits);
    limits.rlim_cur = std::min<rlim_t>(bytes, limits.rlim_max);
    setrlimit(resource, &limits);
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QStringList childrenOf(const QDir& threads, const QString& thread) {
    return QString(contentOf(threads.filePath(thread + "/children"))).split(u' ', Qt::SkipEmptyParts);
}

/// Of a process and its descendants, with the memory that they hold now. It is all zero where there is no /proc.
Usage usageNow(const QString& process) {
    // The fields that follow the process's name, which may hold spaces.
    constexpr int kFirstTime = 11;
    constexpr int kResidentPages = 21;
    const QByteArray status = contentOf("/proc/" + process + "/stat");
    const QByteArrayList fields = status.mid(status.lastIndexOf(')') + 2).split(' ');
    Usage usage{.peakBytes = fields.value(kResidentPages).toULongLong() * sysconf(_SC_PAGESIZE)};
    // In user and in system mode: its own, and those of the children that it has waited for.
    for (int field = kFirstTime; field < kFirstTime + 4; ++field)
        usage.cpuSeconds += fields.value(field).toDouble() / static_cast<double>(sysconf(_SC_CLK_TCK));
    const QDir threads("/proc/" + process + "/task");
    for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::NoSort)) {
        for (const QString& child : childrenOf(threads, thread)) {
            const Usage ofChild = usageNow(child);
            usage = {usage.cpuSeconds + ofChild.cpuSeconds, usage.peakBytes + ofChild.peakBytes};
        }
    }
    return usage;
}

/// Whether any thread of the process, or of its descendants, could run if it were given a core.
bool isRunnable(const QString& process) {
    const QDir threads("/proc/" + process + "/task");
    return std::ranges::any_of(threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::NoSort),
                               [&](const QString& thread) {
                                   const QByteArray status = contentOf(threads.filePath(thread + "/stat"));
                                   return status.mid(status.lastIndexOf(')') + 2).startsWith('R') ||
                                          std::ranges::any_of(childrenOf(threads, thread), isRunnable);
                               });
}

/// Ends the processes that have left a program's group, as `setsid` does. They still have the variable that it was
/// started with.
void killMarked(const QByteArray& variable, pid_t program) {
    // Numbers rise until they wrap round, so only the later ones need be read.
    const bool hasWrapped = contentOf("/proc/loadavg").trimmed().split(' ').back().toInt() < program;
    std::set<pid_t> killed;
    // One may start another just before it is ended.
    for (bool hasFoundOne = true; std::exchange(hasFoundOne, false);) {
        std::error_code error;
        for (const auto& entry : std::filesystem::directory_iterator("/proc", error)) {
            const pid_t process = QByteArrayView(entry.path().filename().native()).toInt();
            if (process > (hasWrapped ? 0 : program) &&
                contentOf(QStringLiteral("/proc/%1/environ").arg(process)).split('\0').contains(variable) &&
                killed.insert(process).second) {
                kill(process, SIGKILL);
                hasFoundOne = true;
            }
        }
    }
}

void reap(pid_t process) {
    while (waitpid(process, nullptr, 0) < 0 && errno == EINTR) {
    }
}

} // namespace

// The cleaner is a shell that reads the number of each running group, and an empty line when that has ended. Its input
// ends when Tiltbox does, however that comes about.
struct CrashCleaner::Handles {
    void tell(const QByteArray& line) const {
        send(socket.get(), (line + '\n').constData(), line.size() + 1, MSG_NOSIGNAL);
    }

    /// "NAME=value", in the environment of each program that it cleans up after.
    QString mark;
    Descriptor socket;
    pid_t process = -1;
};

CrashCleaner::CrashCleaner(const QString& folder) : m_handles(std::make_unique<Handles>()) {
    const QString script = R"(while read -r line; do group=$line; done
        [ -z "$group" ] || kill -s KILL -- "-$group"
        for file in $(command -p grep -lsxzF -- "$2" /proc/[0-9]*/environ); do file=${file#/proc/}; kill -s KILL "${file%/*}"; done
command -p rm -rf -- "$1")";
    m_handles->mark = "TILTBOX_RUN=" + QFileInfo(folder).fileName();
    const WordArray words({"/bin/sh", "-c", script, "tiltbox-cleaner", folder, m_handles->mark});
    const std::scoped_lock lock(forking);
    std::array<int, 2> ends{-1, -1};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
        return;
    Descriptor otherEnd;
    otherEnd.reset(ends[0]);
    m_handles->socket.reset(ends[1]);
    m_handles->process = fork();
    if (m_handles->process == 0) {
        // In a session of its own, so that what ends Tiltbox's group leaves it to do its work.
        setsid();
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
            dup2(otherEnd.get(), stream);
        execv(words.get()[0], words.get());
        _exit(1);
    }
}

CrashCleaner::~CrashCleaner() {
    if (m_handles->process > 0) {
        kill(m_handles->process, SIGKILL);
        reap(m_handles->process);
    }
}

struct ChildProcess::Handles {
    /// What the child tells its parent before it becomes the program, and again if that fails.
    struct Start {
        std::size_t inheritedBytes = 0;
        int error = 0;
    };

    /// False if nothing came.
    bool readSome(int milliseconds, const Sink& output, const Sink& errors);

    const CrashCleaner::Handles* cleaner = nullptr;
    pid_t process = -1;
    std::array<Descriptor, 2> streams;
    Start start;
    Usage usage;
    std::optional<Ending> ending;
};

ChildProcess::ChildProcess(const Launch& launch, CrashCleaner& cleaner) : m_handles(std::make_unique<Handles>()) {
    Handles& own = *m_handles;
    own.cleaner = cleaner.m_handles.get();
    const WordArray words(launch.command);
    const WordArray environment(launch.environment.toStringList() << own.cleaner->mark);
    const QByteArray folder = QFile::encodeName(launch.folder);
    Descriptor startReader;
    {
        const std::scoped_lock lock(forking);
        std::array<Descriptor, 3> streams;
        Descriptor startWriter;
        streams[0].reset(open(QFile::encodeName(launch.inputPath).constData(), O_RDONLY));
        if (streams[0].get() >= 0 && makePipe(own.streams[0], streams[1]) && makePipe(own.streams[1], streams[2]) &&
            makePipe(startReader, startWriter))
            own.process = fork();
        if (own.process < 0) {
            own.start.error = errno;
            return;
        }
        if (own.process == 0) {
            setpgid(0, 0);
            for (int stream = 0; stream < std::ssize(streams); ++stream)
                dup2(streams[stream].get(), stream);
            limit(RLIMIT_CORE, 0);
            limit(RLIMIT_FSIZE, launch.fileBytes);
            if (launch.stackBytes > 0)
                limit(RLIMIT_STACK, launch.stackBytes);
            // Qt ignores it, and a program would inherit that.
            signal(SIGPIPE, SIG_DFL);
            Handles::Start start{peakMemoryBytes()};
            if (write(startWriter.get(), &start, sizeof start) > 0 && chdir(folder.constData()) == 0)
                execve(words.get()[0], words.get(), environment.get());
            start.error = errno;
            _exit(write(startWriter.get(), &start, sizeof start) > 0 ? 1 : 2);
        }
    }
    own.cleaner->tell(QByteArray::number(own.process));
    // The pipe closes when the program starts.
    for (ssize_t count = 1; count > 0 || (count < 0 && errno == EINTR);)
        count = read(startReader.get(), &own.start, sizeof own.start);
}

ChildProcess::~ChildProcess() {
    if (m_handles->process <= 0)
        return;
    killGroup(m_handles->process);
    if (!m_handles->ending) {
        // It may have left its group.
        kill(m_handles->process, SIGKILL);
        reap(m_handles->process);
    }
    killMarked(m_handles->cleaner->mark.toUtf8(), m_handles->process);
    m_handles->cleaner->tell({});
}

QString ChildProcess::startError() const {
    return m_handles->start.error == 0 ? QString() : qt_error_string(m_handles->start.error);
}

bool ChildProcess::isNoProgram() const {
    return m_handles->start.error == ENOEXEC || m_handles->start.error == EACCES;
}

bool ChildProcess::Handles::readSome(int milliseconds, const Sink& output, const Sink& errors) {
    std::array polled{pollfd{streams[0].get(), POLLIN, 0}, pollfd{streams[1].get(), POLLIN, 0}};
    if (poll(polled.data(), polled.size(), milliseconds) <= 0)
        return false;
    std::array<char, 1 << 16> buffer; // NOLINT(cppcoreguidelines-pro-type-member-init): `read` fills it.
    for (std::size_t index = 0; index < polled.size(); ++index) {
        if (polled[index].revents == 0)
            continue;
        if (const ssize_t count = read(polled[index].fd, buffer.data(), buffer.size()); count > 0)
            (index == 0 ? output : errors)({buffer.data(), count});
        else if (count == 0 || errno != EINTR)
            streams[index].reset();
    }
    return true;
}

std::optional<Ending> ChildProcess::wait(int milliseconds, const Sink& output, const Sink& errors) {
    Handles& own = *m_handles;
    for (const QDeadlineTimer deadline(milliseconds, Qt::PreciseTimer); !own.ending && !deadline.hasExpired();) {
        // A program that has closed both streams is nearly always about to end.
        if (own.streams[0].get() < 0 && own.streams[1].get() < 0)
            usleep(100);
        else
            own.readSome(static_cast<int>(deadline.remainingTime()), output, errors);
        int status = 0;
        rusage used{};
        if (wait4(own.process, &status, WNOHANG, &used) != own.process)
            continue;
        own.ending = {WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status), WIFSIGNALED(status)};
        own.usage.cpuSeconds = 0;
        for (const timeval& time : {used.ru_utime, used.ru_stime})
            own.usage.cpuSeconds += static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
        // The system's peak includes the copy of Tiltbox that the child began as. Below that, only our samples tell.
        constexpr std::size_t kSlack = 2 << 20;
        if (peakBytesOf(used) > own.start.inheritedBytes + kSlack)
            own.usage.peakBytes = std::max(own.usage.peakBytes, peakBytesOf(used));
        killGroup(own.process);
        constexpr int kMaxReadsOfAFullPipe = 32;
        for (int reads = 0; reads < kMaxReadsOfAFullPipe && own.readSome(0, output, errors); ++reads) {
        }
    }
    return own.ending;
}

bool ChildProcess::isWaitingForACore() const {
    return isRunnable(QString::number(m_handles->process));
}

Usage ChildProcess::usage() {
    Usage& usage = m_handles->usage;
    if (!m_handles->ending) {
        const Usage now = usageNow(QString::number(m_handles->process));
        usage = {std::max(usage.cpuSeconds, now.cpuSeconds), std::max(usage.peakBytes, now.peakBytes)};
    }
    return usage;
}

} // namespace tiltbox::platform
