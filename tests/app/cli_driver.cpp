#include "app/cli_driver.h"

#include <QRegularExpression>

#include <csignal>

namespace tiltbox::test {

QString CliDriver::run(const QString& arguments, const QByteArray& input, const QString& program) {
    start(arguments, input, program);
    return finish();
}

void CliDriver::start(const QString& arguments, const QByteArray& input, const QString& program) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("QT_QPA_PLATFORM");
    environment.remove("DISPLAY");
    environment.insert("TILTBOX_CLI", TILTBOX_CLI);
    environment.insert("LANGUAGE", "ko");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_folder.path());
#ifdef Q_OS_WIN
    // In a console of its own, so that its Ctrl+C is not ours too.
    process.setCreateProcessArgumentsModifier([](QProcess::CreateProcessArguments* creation) {
        constexpr unsigned long kCreateNoWindow = 0x08000000;
        creation->flags |= kCreateNoWindow;
    });
#endif
    process.start(program, QProcess::splitCommand(arguments));
    process.write(input);
    process.closeWriteChannel();
}

void CliDriver::interrupt() const {
    // An ended process has the number 0, which would stand for the whole group of the tests.
    if (process.processId() == 0)
        return;
#ifdef Q_OS_WIN
    QProcess::execute(TILTBOX_SAMPLE_TOOL, {"interrupt", QString::number(process.processId())});
#else
    kill(static_cast<pid_t>(process.processId()), SIGINT);
#endif
}

QString CliDriver::runInterrupted(const QString& arguments, int milliseconds) {
    start(arguments);
    if (!process.waitForStarted() || process.waitForFinished(milliseconds))
        return "ended by itself";
    interrupt();
    // A Ctrl+C that comes too early ends the program, or on Windows may be lost.
    if (!process.waitForFinished(15'000))
        process.kill();
    const QString result = finish();
    return result.startsWith(u"crash") && milliseconds < 10'000 ? runInterrupted(arguments, 2 * milliseconds) : result;
}

QString CliDriver::finish() {
    process.waitForFinished(300'000);
    errors = process.readAllStandardError();
    const QString code = process.exitStatus() == QProcess::NormalExit ? QString::number(process.exitCode()) : "crash";
    return code + ' ' + QString(process.readAllStandardOutput()).remove(QRegularExpression(",\"seconds\":[0-9.]+"));
}

} // namespace tiltbox::test
