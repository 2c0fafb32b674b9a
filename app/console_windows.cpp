// tiltbox.com. A console does not wait for a program with windows, so the messages and the exit code of
// `tiltbox --export` would come too late. It prefers a .com to an .exe, and this one starts tiltbox.exe and waits.
#include <cstdio>
#include <string>
#include <windows.h>

int main() {
    constexpr DWORD kLongestPath = 32768;
    std::wstring path(kLongestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestPath));
    path.replace(path.rfind(L'.'), std::wstring::npos, L".exe");

    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                         .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(path.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup,
                        &started)) {
        std::fputs("tiltbox.exe cannot be started\n", stderr);
        return 2;
    }
    DWORD code = 0;
    WaitForSingleObject(started.hProcess, INFINITE);
    GetExitCodeProcess(started.hProcess, &code);
    return static_cast<int>(code);
}
