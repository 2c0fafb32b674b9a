#include "judge/internal/running/debug_programs.h"

#include "formats/files.h"
#include "judge/internal/problem/templates.h"
#include "judge/internal/running/languages.h"
#include "judge/internal/running/program_parts.h"
#include "platform/internal/tool_places.h"
#include "platform/platform.h"

namespace tiltbox {
namespace {

constexpr const char* kLibraryChecks = "-O0 -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";
// Not all of UBSan: an overflow in a hash is harmless, and would end the run before the fault that matters.
constexpr const char* kSanitizers =
    "-g -fsanitize=address,bounds,null,return,integer-divide-by-zero -fno-sanitize-recover=all";
constexpr const char* kSanitizerOptions =
    "detect_leaks=0:handle_abort=1:handle_sigill=1:allow_addr2line=1:print_legend=0:"
    "quarantine_size_mb=16:malloc_context_size=0:stack_trace_format=%L";

QString writeTemplate(const QDir& folder, const QString& name, const QString& fileName) {
    writeFile(folder.filePath(fileName), templateNamed(name).toUtf8());
    return folder.filePath(fileName);
}

} // namespace

Program DebugPrograms::copyOf(const Program& program) {
    Program copy;
    copy.m_parts->build = program.m_parts->build;
    copy.m_parts->language = program.m_parts->language;
    copy.m_parts->original = program.m_parts;
    return copy;
}

std::optional<Program> DebugPrograms::rebuilt(bool withSanitizers) const {
    Program program = copyOf(m_program);
    Build& build = program.m_parts->build;
    const QDir folder = program.m_parts->scratch.dir();
    build.command = QStringList{folder.filePath(platform::executableName("checked"))};
    build.environment.insert("ASAN_OPTIONS", kSanitizerOptions);

    QStringList command = build.buildCommand;
    if (platform::isVisualStudio(command.front()))
        return std::nullopt;
    command[command.indexOf("-o") + 1] = build.command.front();
    command << itemsOf(kLibraryChecks);
    if (withSanitizers) {
        command << itemsOf(kSanitizers) << writeTemplate(folder, "sampler.c.in", "sampler.c");
    } else {
        // GCC can check arrays on any system. It links a library that reports the fault, for which ours stands in.
        writeFile(folder.filePath("libubsan.a"), "!<arch>\n");
        command << "-fsanitize=bounds" << "-L" + folder.path() << writeTemplate(folder, "bounds.c.in", "bounds.c");
    }
    const RunResult run = runCompiler(command, build.environment, program.m_parts->scratch, m_cancelled);
    return run.failure || run.cancelled ? std::nullopt : std::optional(program);
}

const Program* DebugPrograms::checked() {
    const bool isCOrCpp = m_program.language() == Language::C || m_program.language() == Language::Cpp;
    if (isCOrCpp && !std::exchange(m_hasBuilt, true)) {
        m_checked = rebuilt(true);
        m_lacksSanitizers = !m_checked && !isCancelled(m_cancelled);
        if (m_lacksSanitizers)
            m_checked = rebuilt(false);
    }
    return m_checked ? &*m_checked : nullptr;
}

std::optional<Program> DebugPrograms::sampled() {
    const Program* sampled = checked() ? checked() : &m_program;
    if (m_program.source().text.isEmpty() || m_lacksSanitizers)
        return std::nullopt;
    Program program = copyOf(*sampled);
    Build& build = program.m_parts->build;
    const QDir folder = program.m_parts->scratch.dir();
    switch (*program.language()) {
    case Language::C:
    case Language::Cpp: build.environment.insert("TILTBOX_SAMPLE", "1"); break;
    case Language::Python:
    case Language::PyPy:
        build.command.insert(build.command.size() - 1, writeTemplate(folder, "sampler.py.in", "sampler.py"));
        break;
    case Language::JavaScript:
        build.command.insert(1, "--require=" + writeTemplate(folder, "sampler.js.in", "sampler.cjs"));
        break;
    case Language::Java:
    case Language::Kotlin:
        // The last word is the main class or the jar. The higher compiler makes loops that cannot be interrupted.
        if (const qsizetype jar = build.command.indexOf("-jar"); jar >= 0) {
            build.command[jar] = "-cp";
            build.command << QString(build.command.back());
        }
        build.command.insert(build.command.size() - 1, writeTemplate(folder, "sampler.java.in", "Sampler.java"));
        build.command.insert(1, "-XX:TieredStopAtLevel=1");
        break;
    case Language::Go:
    case Language::Rust: return std::nullopt;
    }
    return program;
}

} // namespace tiltbox
