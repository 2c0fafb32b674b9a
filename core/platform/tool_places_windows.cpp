#include "platform/internal/tool_places.h"

#include "platform/internal/handle_windows.h"

#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QVersionNumber>

#include <array>

namespace tiltbox::platform {
namespace {

/// Under the folder that an environment variable names. Empty if it names none.
QString under(const char* variable, const QString& path) {
    return qEnvironmentVariableIsEmpty(variable) ? QString() : qEnvironmentVariable(variable) + u'/' + path;
}

/// Visual Studio may be on any drive, and this tool of its installer says where.
QString findVisualStudio() {
    QProcess vswhere;
    vswhere.start(under("ProgramFiles(x86)", "Microsoft Visual Studio/Installer/vswhere.exe"),
                  {"-products", "*", "-sort", "-utf8", "-find", R"(VC\Tools\MSVC\*\bin\Hostx64\x64\cl.exe)"});
    vswhere.waitForFinished();
    return QDir::fromNativeSeparators(QString::fromUtf8(vswhere.readLine()).trimmed());
}

/// Such as "C:/Program Files (x86)/Windows Kits/10/Include/10.0.22621.0/", for the part "Include".
QString newestWindowsKit(const QString& part) {
    const QSettings roots(R"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Windows Kits\Installed Roots)",
                          QSettings::Registry32Format);
    const QDir kits(roots.value("KitsRoot10", under("ProgramFiles(x86)", "Windows Kits/10")).toString());
    QVersionNumber newest;
    // Older versions of Visual Studio leave folders that hold the C library alone.
    for (const QString& version : QDir(kits.filePath("Lib")).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        if (kits.exists("Lib/" + version + "/um"))
            newest = std::max(newest, QVersionNumber::fromString(version));
    return kits.filePath(part + u'/' + newest.toString() + u'/');
}

/// What a Developer Command Prompt sets for `cl`, which lies in TOOLS/bin/HOST/TARGET.
void prepareForVisualStudio(const QDir& folder, QProcessEnvironment& environment) {
    const QString tools = QDir::cleanPath(folder.filePath("../../..")) + u'/';
    const QString target = folder.dirName();
    const QString headers = newestWindowsKit("Include");
    const QString libraries = newestWindowsKit("Lib");
    const auto set = [&environment](const char* variable, const QStringList& folders) {
        environment.insert(variable, QDir::toNativeSeparators(folders.join(u';')));
    };
    set("INCLUDE", {tools + "include", headers + "ucrt", headers + "um", headers + "shared"});
    set("LIB", {tools + "lib/" + target, libraries + "ucrt/" + target, libraries + "um/" + target});
}

} // namespace

QString findInstalledTool(const QString& name) {
    if (name == u"cl")
        return findVisualStudio();
    QStringList folders{under("SystemDrive", "msys64/ucrt64/bin"),
                        under("SystemDrive", "msys64/mingw64/bin"),
                        under("SystemDrive", "mingw64/bin"),
                        under("SystemDrive", "MinGW/bin"),
                        under("ProgramFiles", "CodeBlocks/MinGW/bin"),
                        under("ProgramFiles(x86)", "Embarcadero/Dev-Cpp/TDM-GCC-64/bin"),
                        under("ProgramFiles(x86)", "Dev-Cpp/MinGW64/bin"),
                        under("JAVA_HOME", "bin")};
    folders.removeAll(QString());
    return folders.isEmpty() ? QString() : QStandardPaths::findExecutable(name, folders);
}

void prepareForTool(const QString& path, QProcessEnvironment& environment) {
    const QFileInfo tool(path);
    // The parts of a compiler find their DLLs on the PATH.
    environment.insert("PATH", QDir::toNativeSeparators(tool.path()) + u';' + environment.value("PATH"));
    if (isVisualStudio(path) && !environment.contains("VCToolsInstallDir"))
        prepareForVisualStudio(tool.dir(), environment);
}

bool everyToolOpens(const QString& path) {
    return path.toUtf8().size() == path.size();
}

QString narrowPath(const QString& path) {
    std::array<wchar_t, MAX_PATH> shortened{};
    const DWORD length =
        everyToolOpens(path) ? 0 : GetShortPathNameW(nativePath(path).c_str(), shortened.data(), MAX_PATH);
    return length > 0 && length < MAX_PATH ? QDir::fromNativeSeparators(QString::fromWCharArray(shortened.data()))
                                           : path;
}

QString folderForScratch() {
    // It is under the user's name, and on a Korean Windows even its short form may be in Hangul.
    const QString usual = narrowPath(QDir::tempPath());
    return everyToolOpens(usual) ? usual : QDir::fromNativeSeparators(qEnvironmentVariable("ProgramData", usual));
}

QString messagesOf(const QString& path, const QByteArray& printed) {
    if (!isVisualStudio(path))
        return QString::fromUtf8(printed);
    // It speaks the user's language, in the system's old encoding.
    std::array<wchar_t, 8> codePage{};
    GetLocaleInfoW(LOCALE_SYSTEM_DEFAULT, LOCALE_IDEFAULTCODEPAGE, codePage.data(), int{codePage.size()});
    std::wstring text(printed.size(), L'\0');
    const auto size = static_cast<int>(printed.size());
    text.resize(MultiByteToWideChar(QString::fromWCharArray(codePage.data()).toUInt(), 0, printed.constData(), size,
                                    text.data(), size));
    return QString::fromStdWString(text);
}

bool makeLink(const QString& /*target*/, const QString& /*link*/) {
    return false;
}

QByteArray withJudgesLineEnds(QByteArray printed) {
    return std::move(printed.replace("\r\n", "\n"));
}

} // namespace tiltbox::platform
