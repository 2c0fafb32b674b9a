#include "support/test_main.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

int tiltbox::test::runInApplication(int argc, char** argv, const std::function<int()>& runTest) {
    // Settings and recovery copies go to a folder of the test's own, which a child that it starts shares.
    std::optional<QTemporaryDir> home;
    if (!qEnvironmentVariableIsSet("TILTBOX_TEST_CHILD")) {
        home.emplace(QDir::temp().filePath("tiltbox-test-XXXXXX"));
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
            qputenv(variable, home->path().toLocal8Bit());
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
#ifdef Q_OS_WIN
    qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
#endif
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    // Windows and macOS heed no such variables, so there a name of its own keeps the test from the user's data.
    const QDir folder(qEnvironmentVariable("XDG_CONFIG_HOME"));
    QApplication::setApplicationName(folder.dirName());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.path());
    const int failures = runTest();
    if (const QDir data(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
        home && data.dirName() == folder.dirName())
        QDir(data).removeRecursively();
    return failures;
}
