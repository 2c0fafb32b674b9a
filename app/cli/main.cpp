#include "cli/command.h"
#include "cli/console.h"

#include <QCoreApplication>
#include <QRegularExpression>

using namespace tiltbox;
using namespace tiltbox::cli;

namespace {

QString overview(const std::vector<Command>& commands) {
    QString text = QStringLiteral("Usage: tiltbox-cli COMMAND [options]\n"
                                  "Exact answers and judge tools for Marble Escape and Pushing Boxes.\n\nCommands:\n");
    for (const Command& command : commands)
        text += QStringLiteral("  %1%2\n").arg(QString(command.name).leftJustified(10), command.summary);
    return text + "\nEach command has --help.";
}

int runCommand(const Command& command, const QStringList& words) {
    try {
        Arguments arguments(words, command.options);
        if (arguments.has("help")) {
            const QString usage = QStringLiteral("tiltbox-cli %1 %2").arg(command.name, command.syntax);
            print(arguments.help(usage, command.summary).toUtf8());
            return 0;
        }
        const int code = command.run(arguments);
        if (!finishOutput())
            throw Failure(QStringLiteral("standard output cannot be written"));
        return code;
    } catch (const std::exception&) {
        const Failure failure = options::caughtFailure();
        printMessage(failure.message);
        return failure.code.value_or(command.failureCode);
    }
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const std::vector<Command> commands{solveCommand(),    searchCommand(), convertCommand(),
                                        validateCommand(), checkCommand(),  generateCommand(),
                                        testSetCommand(),  stressCommand(), gradeCommand()};
    QStringList arguments = QCoreApplication::arguments().mid(1);
    // testlib gives this one option a single dash.
    if (arguments.value(0) == u"check")
        arguments.replaceInStrings(QRegularExpression("^-(appes|APPES)$"), "--appes");
    const QString name = arguments.value(0);
    for (const Command& command : commands)
        if (name == QLatin1String(command.name))
            return runCommand(command, arguments);

    if (name == u"--version") {
        print("tiltbox-cli " TILTBOX_VERSION "\n");
        return 0;
    }
    if (name == u"--help" || name == u"-h" || name == u"help") {
        print(overview(commands).toUtf8() + '\n');
        return 0;
    }
    printMessage((name.isEmpty() ? QString() : QStringLiteral("unknown command '%1'\n\n").arg(name)) +
                 overview(commands));
    return 2;
}
