#include "platform/platform.h"

#include "platform/internal/handle_windows.h"
#include "platform/internal/interrupts.h"

#include <QCoreApplication>
#include <QProcess>

#include <climits>
#include <psapi.h>

namespace tiltbox::platform {
namespace {

class Crashes {
    Q_DECLARE_TR_FUNCTIONS(Crashes)

public:
    static QString inWords(DWORD code) {
        switch (code) {
        case 0xC0000005: return tr("access violation: a bad pointer or index");
        case 0xC00000FD: return tr("stack overflow: too deep a recursion, or too large a local array");
        case 0xC0000094: return tr("division by zero");
        case 0xC0000095: return tr("integer overflow");
        case 0xC000001D:
        case 0xC0000096: return tr("illegal instruction: perhaps a function that returns no value");
        case 0xC0000409: return tr("it was aborted, or wrote past a local array");
        case 0xC0000374: return tr("heap corruption: it wrote past an array, or freed one twice");
        case 0xC0000017: return tr("out of memory");
        case 0xC0000135: return tr("a DLL that it needs is missing");
        case 0xC0000139:
        case 0xC000007B: return tr("a DLL that it needs is of the wrong version");
        case 0xC000013A: return tr("it was interrupted");
        case 0x80000003: return tr("a check of its debug build failed");
        case 0xE06D7363: return tr("an exception that it does not catch");
        default: return tr("an unusual fault");
        }
    }
};

BOOL WINAPI onInterrupt(DWORD event) {
    const bool goesOn = noteInterrupt();
    // When the console is closed the process ends as soon as this returns, or else after a few seconds.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return goesOn ? TRUE : FALSE;
}

std::wstring groupName(qint64 processId) {
    return L"tiltbox-group-" + std::to_wstring(processId);
}

} // namespace

std::size_t peakMemoryBytes() {
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return memory.PeakWorkingSetSize;
}

int affordableThreadCount() {
    return INT_MAX;
}

void releaseFreedMemory() {
    // Windows' heap gives large blocks back as they are freed.
}

void confine(QProcess& process, qint64 /*maxFileBytes*/) {
    QObject::connect(&process, &QProcess::started, &process, [&process, job = std::shared_ptr<void>()]() mutable {
        job = makeJob(groupName(process.processId()).c_str());
        const Handle child = owned(OpenProcess(PROCESS_ALL_ACCESS, FALSE, static_cast<DWORD>(process.processId())));
        AssignProcessToJobObject(job.get(), child.get());
    });
}

void killGroup(qint64 processId) {
    if (const Handle job = owned(OpenJobObjectW(JOB_OBJECT_TERMINATE, FALSE, groupName(processId).c_str())))
        TerminateJobObject(job.get(), 1);
}

QString crashCause(int exitCode) {
    const auto code = static_cast<DWORD>(exitCode);
    return Crashes::inWords(code) + "; 0x" + QString::number(code, 16).toUpper();
}

bool isFileSizeCrash(int /*exitCode*/) {
    return false;
}

void catchInterrupts() {
    SetConsoleCtrlHandler(onInterrupt, TRUE);
}

QString executableName(const QString& baseName) {
    return baseName + ".exe";
}

} // namespace tiltbox::platform
