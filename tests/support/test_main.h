// A suite's classes register themselves by the name of their file, and the program runs the one that it is given.
#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace tiltbox::test {

using TestFactory = std::function<std::unique_ptr<QObject>()>;

bool registerTest(const char* file, TestFactory factory);
/// Makes the application, if the suite needs one, and calls `runTest`. Each suite defines it.
int runInApplication(int argc, char** argv, const std::function<int()>& runTest);

} // namespace tiltbox::test

#define TILTBOX_TEST(Class)                                                                                            \
    [[maybe_unused]] const bool is##Class##Registered = registerTest(__FILE__, [] { return std::make_unique<Class>(); })
