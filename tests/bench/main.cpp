// With a file: solves its levels one after another. Without: runs the benchmarks.
#include "formats/files.h"
#include "formats/formats.h"
#include "messages/messages.h"
#include "platform/platform.h"
#include "puzzle/puzzle.h"

#include <QApplication>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include <cstdio>

namespace {

using namespace tiltbox;

void reportOnLevels(const QString& path, const Limits& limits) {
    const Collection collection = readBoards(readFile(path)).collection;
    int number = 0;
    int solved = 0;
    double seconds = 0;
    unsigned long long states = 0;
    std::printf("%5s %9s %11s %6s  %s\n", "level", "seconds", "states", "MiB", "answer");
    for (const Level& level : collection.levels) {
        const SearchResult result =
            level.flaw ? SearchResult{.status = Status::Invalid, .problem = level.flaw} : solve(level.board, {limits});
        std::printf("%5d %9.3f %11llu %6zu  %s\n", ++number, result.seconds,
                    static_cast<unsigned long long>(result.states), result.peakBytes / kMebibyte,
                    qUtf8Printable(describe(level.board.kind(), result)));
        std::fflush(stdout);
        solved += result.isSolved() ? 1 : 0;
        seconds += result.isSolved() ? result.seconds : 0;
        states += result.isSolved() ? result.states : 0;
    }
    std::printf("Solved %d of %d, in %.1f s and %llu states on those. Peak memory of the process: %zu MiB.\n", solved,
                number, seconds, states, platform::peakMemoryBytes() / kMebibyte);
}

} // namespace

int main(int argc, char** argv) {
    if (argc > 1 && argv[1][0] != '-') {
        const double seconds = argc > 2 ? QByteArray(argv[2]).toDouble() : 10;
        try {
            reportOnLevels(QString::fromLocal8Bit(argv[1]),
                           {seconds, argc > 3 ? QByteArray(argv[3]).toUInt() * kMebibyte : Limits().bytes});
            return 0;
        } catch (const ProblemError& error) {
            std::fprintf(stderr, "%s: %s\n", argv[1], qUtf8Printable(describe(error.problem())));
            return 2;
        }
    }
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
