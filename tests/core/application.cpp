#include "support/test_main.h"

#include <QCoreApplication>

int tiltbox::test::runInApplication(int argc, char** argv, const std::function<int()>& runTest) {
    const QCoreApplication application(argc, argv);
    return runTest();
}
