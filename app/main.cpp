#include "gui/base/prompts.h"
#include "gui/transfer/export_command.h"
#include "gui/window/application.h"
#include "platform/internal/terminal.h"

#include <QApplication>

#include <cstdio>

namespace {

using namespace tiltbox;

int run() {
    options::Arguments arguments(QApplication::arguments(), gui::exportOptions()
                                                                << QCommandLineOption("version", "Show the version."));
    if (arguments.has("help")) {
        const QString help =
            arguments.help("tiltbox [FILE] [options]",
                           "Editor, exact solver and search visualizer for Marble Escape and Pushing Boxes.\n"
                           "FILE is judge text, Sokoban text, .slc or .tiltbox.");
        platform::writeTo(stdout, help.toUtf8());
        return 0;
    }
    if (arguments.has("version")) {
        platform::writeTo(stdout, "Tiltbox " TILTBOX_VERSION "\n");
        return 0;
    }
    if (arguments.has("export")) {
        gui::runExport(arguments);
        return 0;
    }
    if (arguments.hasAnyOption())
        throw options::Failure(QStringLiteral("options go with --export only; see --help"));

    const QString path = arguments.positionals(0, 1).value(0);
    return gui::Application().run(path);
}

} // namespace

int main(int argc, char** argv) {
    // The platform has to be chosen before the application exists, and so before the options are parsed.
    const bool needsNoDisplay = std::any_of(argv + 1, argv + argc, [](std::string_view argument) {
        return argument.starts_with("--export") || argument == "--help" || argument == "-h" || argument == "--version";
    });
    const bool isOnWindows = QSysInfo::productType() == u"windows";
    // Windows always has a desktop, and off screen Qt finds none of its fonts.
    if (needsNoDisplay && !isOnWindows)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Tiltbox");
    QApplication::setApplicationName("Tiltbox");
    QApplication::setApplicationVersion(TILTBOX_VERSION);
    QApplication::setDesktopFileName("tiltbox");
    // Left to itself, Qt may take Hangul from any font that has it, such as an old one with serifs.
    if (isOnWindows) {
        QFont font = QApplication::font();
        font.setFamilies({font.family(), "Malgun Gothic", "NanumGothic"});
        QApplication::setFont(font);
    }

    try {
        return run();
    } catch (const std::exception&) {
        const QString message = options::caughtFailure().message;
        if (platform::hasErrorOutput() || needsNoDisplay)
            platform::writeTo(stderr, message.toUtf8() + '\n');
        else
            gui::showError(nullptr, message, {});
        return 2;
    }
}
