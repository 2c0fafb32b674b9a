#include "support/test_main.h"

#include <QFileInfo>
#include <QTest>

#include <map>

namespace tiltbox::test {
namespace {

std::map<QString, TestFactory>& registeredTests() {
    static std::map<QString, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, TestFactory factory) {
    return registeredTests().emplace(QFileInfo(file).baseName(), std::move(factory)).second;
}

} // namespace tiltbox::test

int main(int argc, char** argv) {
    using namespace tiltbox::test;
    // On Windows, with no console, the results would go to a debugger alone.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    const auto test = registeredTests().find(argc > 1 ? argv[1] : "");
    if (test == registeredTests().end()) {
        qInfo("Usage: %s TEST [Qt Test options and functions], where TEST is one of:", argv[0]);
        for (const auto& [name, factory] : registeredTests())
            qInfo("  %s", qPrintable(name));
        return 2;
    }
    return runInApplication(argc, argv, [&] { return QTest::qExec(test->second().get(), argc - 1, argv + 1); });
}
