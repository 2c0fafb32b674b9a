#include "support/test_main.h"

#include <QApplication>
#include <QTemporaryDir>

int tiltbox::test::runInApplication(int argc, char** argv, const std::function<int()>& runTest) {
    // Settings and recovery copies go to a folder of the test's own, which a child that it starts shares.
    std::optional<QTemporaryDir> home;
    if (!qEnvironmentVariableIsSet("TILTBOX_TEST_CHILD")) {
        home.emplace();
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
            qputenv(variable, home->path().toLocal8Bit());
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Tiltbox");
    QApplication::setApplicationName("Tiltbox");
    return runTest();
}
