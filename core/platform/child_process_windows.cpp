// A child is born inside a job object, which holds all that it starts and ends with Tiltbox, however that comes about.
#include "platform/internal/child_process.h"

#include "platform/internal/command_line_windows.h"
#include "platform/internal/handle_windows.h"

#include <QDeadlineTimer>

#include <array>
#include <psapi.h>

namespace tiltbox::platform {
namespace {

/// Nothing can wait on an anonymous pipe, so it is looked at now and then, and must hold what comes in between.
constexpr DWORD kPipeBytes = 1 << 20;
/// Its owner keeps it open, so a scratch folder in which it can be removed has been left behind.
constexpr const char* kInUse = "tiltbox-in-use";

void removeFoldersLeftBeside(const QString& folder) {
    const QDir temporary = QFileInfo(folder).dir();
    for (const QFileInfo& other : temporary.entryInfoList({"tiltbox-??????"}, QDir::Dirs | QDir::NoSymLinks))
        if (QDir left(other.filePath()); !other.isJunction() && left.remove(kInUse))
            left.removeRecursively();
}

bool makePipe(Handle& readEnd, Handle& writeEnd) {
    std::array<HANDLE, 2> ends{};
    if (!CreatePipe(ends.data(), &ends[1], nullptr, kPipeBytes))
        return false;
    readEnd.reset(ends[0]);
    writeEnd.reset(ends[1]);
    return true;
}

/// False if nothing came.
bool readSome(HANDLE pipe, const ChildProcess::Sink& sink) {
    DWORD count = 0;
    if (!PeekNamedPipe(pipe, nullptr, 0, nullptr, &count, nullptr) || count == 0)
        return false;
    QByteArray bytes(count, Qt::Uninitialized);
    if (!ReadFile(pipe, bytes.data(), count, &count, nullptr))
        return false;
    sink(QByteArrayView(bytes).first(count));
    return true;
}

std::wstring blockOf(const QProcessEnvironment& environment) {
    QStringList variables = environment.toStringList();
    variables.sort(Qt::CaseInsensitive);
    return (variables.join(QChar::Null) + QChar::Null).toStdWString();
}

/// The child inherits these streams alone, whatever other threads are starting. Its handles are null if that fails.
PROCESS_INFORMATION start(const Launch& launch, HANDLE job, std::array<HANDLE, 3> streams) {
    constexpr DWORD kAttributeCount = 2;
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, kAttributeCount, 0, &size);
    std::vector<char> attributes(size);
    STARTUPINFOEXW startup{{.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                            .hStdInput = streams[0],
                            .hStdOutput = streams[1],
                            .hStdError = streams[2]},
                           reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
    InitializeProcThreadAttributeList(startup.lpAttributeList, kAttributeCount, 0, &size);
    for (HANDLE stream : streams)
        SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, &streams, sizeof streams,
                              nullptr, nullptr);
    UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST, static_cast<void*>(&job),
                              sizeof job, nullptr, nullptr);

    // The child inherits this, and so a missing DLL gives an exit code where it would wait at a dialog.
    SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS);
    QProcessEnvironment environment = launch.environment;
    const CommandLine command = commandLineOf(launch.command, environment);
    // With a hidden console, and not with none: or else each process that it starts would open one.
    constexpr DWORD kFlags = CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
    PROCESS_INFORMATION started{};
    CreateProcessW(command.program.toStdWString().c_str(), command.line.toStdWString().data(), nullptr, nullptr, TRUE,
                   kFlags, blockOf(environment).data(), nativePath(launch.folder).c_str(), &startup.StartupInfo,
                   &started);
    const DWORD error = GetLastError();
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    SetLastError(error);
    return started;
}

JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accountOf(HANDLE job) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account{};
    QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &account, sizeof account, nullptr);
    return account;
}

double cpuSecondsOf(HANDLE job, HANDLE firstThread) {
    constexpr double kTicksPerSecond = 1e7;
    const JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account = accountOf(job);
    // Wine keeps no account for a job, but does for a thread.
    std::array<FILETIME, 4> times{};
    GetThreadTimes(firstThread, times.data(), &times[1], &times[2], &times[3]);
    const auto ticks = [](FILETIME time) { return LONGLONG{time.dwHighDateTime} << 32 | time.dwLowDateTime; };
    return static_cast<double>(std::max(account.TotalUserTime.QuadPart + account.TotalKernelTime.QuadPart,
                                        ticks(times[2]) + ticks(times[3]))) /
           kTicksPerSecond;
}

PROCESS_MEMORY_COUNTERS memoryOf(HANDLE process) {
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessMemoryInfo(process, &memory, sizeof memory);
    return memory;
}

/// Windows starts one for the child's hidden console, and the judge has no such thing.
bool isConsoleHost(HANDLE process) {
    std::array<wchar_t, MAX_PATH> path{};
    DWORD length = MAX_PATH;
    QueryFullProcessImageNameW(process, 0, path.data(), &length);
    return QString::fromWCharArray(path.data()).endsWith(u"\\conhost.exe", Qt::CaseInsensitive);
}

/// The pages that are in use, as a judge counts them. The job's own figure includes arrays that are never touched.
std::size_t residentBytesOf(HANDLE job) {
    // A JOBOBJECT_BASIC_PROCESS_ID_LIST with room in it.
    struct {
        DWORD assigned;
        DWORD count;
        std::array<ULONG_PTR, 256> ids;
    } members{};
    QueryInformationJobObject(job, JobObjectBasicProcessIdList, &members, sizeof members, nullptr);
    std::size_t bytes = 0;
    for (DWORD index = 0; index < members.count; ++index)
        if (const Handle process = owned(OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE,
                                                     static_cast<DWORD>(members.ids[index]))))
            bytes += isConsoleHost(process.get()) ? 0 : memoryOf(process.get()).WorkingSetSize;
    return bytes;
}

Ending endingOf(HANDLE process) {
    DWORD code = 0;
    GetExitCodeProcess(process, &code);
    // The system's own codes lie here, well below what `return -1` gives.
    return {static_cast<int>(code), code >= 0x80000000 && code < 0xF0000000};
}

} // namespace

// Nothing outlives Tiltbox here, so a folder that is left behind is removed when the next one is made.
struct CrashCleaner::Handles {
    Handle inUse;
};

CrashCleaner::CrashCleaner(const QString& folder) : m_handles(std::make_unique<Handles>()) {
    m_handles->inUse = owned(CreateFileW(nativePath(QDir(folder).filePath(kInUse)).c_str(), GENERIC_READ,
                                         FILE_SHARE_READ, nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr));
    removeFoldersLeftBeside(folder);
}

CrashCleaner::~CrashCleaner() = default;

struct ChildProcess::Handles {
    Handle job = makeJob();
    Handle process;
    Handle firstThread;
    std::array<Handle, 2> streams;
    DWORD error = 0;
    std::size_t peakBytes = 0;
};

ChildProcess::ChildProcess(const Launch& launch, CrashCleaner& /*cleaner*/) : m_handles(std::make_unique<Handles>()) {
    Handles& own = *m_handles;
    std::array<Handle, 3> streams{
        owned(CreateFileW(nativePath(launch.inputPath).c_str(), GENERIC_READ,
                          FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING, 0, nullptr))};
    PROCESS_INFORMATION started{};
    if (own.job && streams[0] && makePipe(own.streams[0], streams[1]) && makePipe(own.streams[1], streams[2]))
        started = start(launch, own.job.get(), {streams[0].get(), streams[1].get(), streams[2].get()});
    own.error = started.hProcess ? 0 : GetLastError();
    own.process.reset(started.hProcess);
    own.firstThread.reset(started.hThread);
}

ChildProcess::~ChildProcess() {
    TerminateJobObject(m_handles->job.get(), 1);
    // A program's file cannot be removed or built again until it has gone.
    const QDeadlineTimer deadline(5000);
    while (accountOf(m_handles->job.get()).ActiveProcesses > 0 && !deadline.hasExpired())
        Sleep(1);
}

QString ChildProcess::startError() const {
    return m_handles->process ? QString() : qt_error_string(static_cast<int>(m_handles->error));
}

bool ChildProcess::isNoProgram() const {
    const DWORD error = m_handles->error;
    return error == ERROR_BAD_EXE_FORMAT || error == ERROR_BAD_FORMAT || error == ERROR_EXE_MACHINE_TYPE_MISMATCH;
}

std::optional<Ending> ChildProcess::wait(int milliseconds, const Sink& output, const Sink& errors) {
    const Handles& own = *m_handles;
    const QDeadlineTimer deadline(milliseconds, Qt::PreciseTimer);
    bool isPrinting = false;
    do {
        const bool hasEnded = WaitForSingleObject(own.process.get(), isPrinting ? 0 : 1) == WAIT_OBJECT_0;
        isPrinting = readSome(own.streams[0].get(), output);
        isPrinting = readSome(own.streams[1].get(), errors) || isPrinting;
        if (hasEnded)
            return endingOf(own.process.get());
    } while (!deadline.hasExpired());
    return std::nullopt;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): on other systems it looks at the process.
bool ChildProcess::isWaitingForACore() const {
    // Windows gives a turn to a thread that has long been waiting for one, so its CPU time never stands still.
    return false;
}

Usage ChildProcess::usage() {
    Handles& own = *m_handles;
    own.peakBytes = std::max<std::size_t>(
        {own.peakBytes, residentBytesOf(own.job.get()), memoryOf(own.process.get()).PeakWorkingSetSize});
    return {cpuSecondsOf(own.job.get(), own.firstThread.get()), own.peakBytes};
}

} // namespace tiltbox::platform
