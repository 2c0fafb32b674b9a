#include "platform/platform.h"

#include "platform/internal/interrupts.h"
#include "platform/internal/terminal.h"
#include "platform/internal/tool_places.h"

#include <QDir>
#include <QProcess>

#include <algorithm>
#include <climits>
#include <csignal>
#include <cstring>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace tiltbox::platform {
namespace {

void onInterrupt(int signal) {
    if (!noteInterrupt()) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
}

} // namespace

bool isErrorOutputATerminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::size_t peakMemoryBytes() {
#ifdef __APPLE__
    constexpr std::size_t kUnit = 1;
#else
    constexpr std::size_t kUnit = 1024;
#endif
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<std::size_t>(usage.ru_maxrss) * kUnit;
}

int affordableThreadCount() {
    // A thread reserves a stack of 8 MiB and, with glibc, a heap of 64 MiB. Half of the space is left to the work.
    constexpr rlim_t kBytesPerThread = rlim_t{2} * (72 << 20);
    rlimit space{RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &space);
    return static_cast<int>(std::clamp<rlim_t>(space.rlim_cur / kBytesPerThread, 1, INT_MAX));
}

void releaseFreedMemory() {
#ifdef __GLIBC__
    // Left alone, glibc raises this after each large free, and outgrown tables then stay behind as holes.
    [[maybe_unused]] static const int isPinned = mallopt(M_MMAP_THRESHOLD, 1 << 20);
    malloc_trim(0);
#endif
}

void confine(QProcess& process, qint64 maxFileBytes) {
    process.setChildProcessModifier([maxFileBytes] {
        setpgid(0, 0);
        const rlimit fileSize{static_cast<rlim_t>(maxFileBytes), static_cast<rlim_t>(maxFileBytes)};
        setrlimit(RLIMIT_FSIZE, &fileSize);
        const rlimit noCoreFiles{0, 0};
        setrlimit(RLIMIT_CORE, &noCoreFiles);
#ifdef __linux__
        // A looping program must not outlive Tiltbox, even one that is killed outright.
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    });
}

void killGroup(qint64 processId) {
    if (processId > 1)
        kill(-static_cast<pid_t>(processId), SIGKILL);
}

QString crashCause(int exitCode) {
    return QString::fromLocal8Bit(strsignal(exitCode));
}

bool isFileSizeCrash(int exitCode) {
    return exitCode == SIGXFSZ;
}

void catchInterrupts() {
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, onInterrupt);
    // Under `nohup` a hang-up stays ignored.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
        std::signal(SIGHUP, onInterrupt);
}

QString executableName(const QString& baseName) {
    return baseName;
}

void writeTo(std::FILE* stream, QByteArrayView bytes) {
    if (!bytes.isEmpty())
        std::fwrite(bytes.data(), 1, bytes.size(), stream);
}

bool hasErrorOutput() {
    return true;
}

std::optional<QByteArray> readTypedInput() {
    return std::nullopt;
}

QString findInstalledTool(const QString& /*name*/) {
    return {};
}

void prepareForTool(const QString& /*path*/, QProcessEnvironment& /*environment*/) {}

bool everyToolOpens(const QString& /*path*/) {
    return true;
}

QString narrowPath(const QString& path) {
    return path;
}

QString folderForScratch() {
    return QDir::tempPath();
}

QString messagesOf(const QString& /*path*/, const QByteArray& printed) {
    return QString::fromUtf8(printed);
}

bool makeLink(const QString& target, const QString& link) {
    return QFile::link(target, link) || QFile::exists(link);
}

QByteArray withJudgesLineEnds(QByteArray printed) {
    return printed;
}

} // namespace tiltbox::platform
