// The Windows API, and an owner for its handles.
#pragma once

#include <QDir>

#include <memory>
#include <qt_windows.h>
#include <string>

namespace tiltbox::platform {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Null for either of the values by which Windows says that there is no handle.
inline Handle owned(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle); // NOLINT(performance-no-int-to-ptr)
}

inline std::wstring nativePath(const QString& path) {
    return QDir::toNativeSeparators(path).toStdWString();
}

/// Its processes end when its last handle is closed, and a crash among them shows no dialog.
inline Handle makeJob(const wchar_t* name = nullptr) {
    Handle job = owned(CreateJobObjectW(nullptr, name));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

} // namespace tiltbox::platform
