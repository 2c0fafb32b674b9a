#include "judge/internal/running/build.h"

#include "formats/files.h"
#include "formats/internal/readers.h"
#include "judge/internal/running/compiler_messages.h"
#include "judge/internal/running/java_source.h"
#include "judge/internal/running/judge_shims.h"
#include "judge/internal/running/leetcode_class.h"
#include "judge/internal/running/tools.h"
#include "messages/messages.h"
#include "platform/internal/tool_places.h"
#include "platform/platform.h"

#include <QRegularExpression>

namespace tiltbox {
namespace {

class Builder {
public:
    Builder(const QString& path, const QByteArray& source, Language language, const BuildOptions& options,
            ScratchFolder& scratch)
        : m_compiler(compilerOf(language, options.tools)),
          m_runtime(runtimeOf(language, m_compiler, options.tools)),
          m_spec(specOf(language, m_compiler)),
          m_scratch(scratch),
          m_beside(path.isEmpty() ? scratch.dir() : platform::narrowPath(QFileInfo(path).path())) {
        m_text = textOfSource(source);
        m_isUtf8 = m_text == QString(decoderFor(source)(source));
        // Python reads any encoding that the file names.
        const bool isUsedAsItIs = !path.isEmpty() && m_text.contains(QRegularExpression(R"(\A(.*\n)?#.*coding[:=])"));
        // A file is used where it is if it can be, so that it finds what lies beside it.
        QString name = languageOfFile(path) ? QFileInfo(path).fileName() : "main." + itemsOf(m_spec.endings).front();
        if (language == Language::Java)
            name = javaFileName(m_text);
        const bool isOutOfReach = isCOrCpp() && !platform::everyToolOpens(m_beside.filePath(name));
        if (isOutOfReach && !platform::everyToolOpens(name))
            name = "main." + itemsOf(m_spec.endings).front();
        // Node would obey a package.json beside the file, which the judge never sees.
        const bool isCopied = isOutOfReach || name != QFileInfo(path).fileName() ||
                              (m_text.toUtf8() != source && !isUsedAsItIs) || language == Language::JavaScript;
        const QString file = (isCopied ? scratch.dir() : m_beside).filePath(name);
        if (isCopied)
            writeFile(file, m_text.toUtf8());
        m_build.source = {!path.isEmpty()              ? QFileInfo(path).fileName()
                          : options.fileName.isEmpty() ? name
                                                       : options.fileName,
                          m_text};
        m_build.builtFile = file;
        m_values = {{"{source}", file},
                    {"{beside}", m_beside.path()},
                    {"{program}", scratch.dir().filePath(platform::executableName("program"))},
                    {"{classes}", scratch.dir().filePath("classes")},
                    {"{shims}", scratch.dir().filePath("shims")}};
        scratch.dir().mkdir("classes");
        if ((QString(m_spec.buildArguments) + m_spec.runArguments).contains(u"{shims}"))
            writeJudgeShims(m_values["{shims}"]);

        // Java cannot name a class in Hangul unless the locale is UTF-8.
        m_build.environment.insert("LC_ALL", "C.UTF-8");
        m_build.environment.insert("PYTHONUTF8", "1");
        if (isCopied)
            m_build.environment.insert("PYTHONPATH", m_beside.path());
        platform::prepareForTool(m_compiler, m_build.environment);
        if (options.input == InputForm::Array)
            m_wholeProgram = withLeetCodeMain(m_text, language, m_build.source.name);
    }

    Build build(const CancelCheck& cancelled) {
        // An interpreter only checks the syntax, which it had best do on the user's own file.
        if (!m_spec.isInterpreted())
            useWholeProgram();
        const RunResult built = compile(cancelled);
        if (m_spec.isInterpreted())
            useWholeProgram();
        m_build.log = logOf(built);
        QString runtime = m_runtime.isEmpty() ? m_values["{program}"] : m_runtime;
        if (const QString interpreter = QString::fromUtf8(built.output).trimmed();
            m_spec.isInterpreted() && QFileInfo(interpreter).isExecutable())
            runtime = interpreter;
        if (m_spec.language == Language::Java) {
            m_values["{main}"] = javaMainClass(m_values["{classes}"], m_values["{source}"]);
            if (m_values["{main}"] != u"Main")
                m_build.objections.push_back(makeProblem(ProblemCode::JavaClassName, m_values["{main}"].toStdString()));
        }
        objectToOtherFiles();
        if (const std::optional<Problem> use = useOfVisualStudio())
            m_build.objections.push_back(*use);
        if (isClassWithNoMain())
            m_build.objections.push_back(makeProblem(ProblemCode::OnlyForLeetCode));
        m_build.command = commandOf(runtime, m_spec.runArguments);
        return m_build;
    }

private:
    bool isCOrCpp() const { return m_spec.language == Language::C || m_spec.language == Language::Cpp; }

    void useWholeProgram() {
        if (m_wholeProgram.isEmpty())
            return;
        m_scratch.dir().mkdir("whole");
        m_values["{source}"] = m_scratch.dir().filePath("whole/Main." + itemsOf(m_spec.endings).front());
        writeFile(m_values["{source}"], m_wholeProgram.toUtf8());
        m_build.builtFile = m_values["{source}"];
    }

    bool isClassWithNoMain() const {
        return m_wholeProgram.isEmpty() && isLeetCodeClass(m_text) &&
               !m_text.contains(QRegularExpression("main|input|stdin"));
    }

    std::optional<Problem> useOfVisualStudio() const { return isCOrCpp() ? useOfVisualStudioIn(m_text) : std::nullopt; }

    QStringList commandOf(const QString& tool, const char* arguments) const {
        static const QRegularExpression placeholder(R"(\{[a-z]+\})");
        QStringList command{tool};
        for (QString word : itemsOf(arguments)) {
            // Once for each word, so that a path with braces in it stays as it is.
            if (const QString name = placeholder.match(word).captured(); m_values.contains(name))
                word.replace(name, m_values[name]);
            command << word;
        }
        return command;
    }

    QString logOf(const RunResult& run) const {
        // Visual Studio prints its messages as output.
        const QByteArray log = run.failure || isCOrCpp() ? run.errors + run.output : run.errors;
        return platform::messagesOf(
                   m_compiler, withoutFolder(withoutFolder(m_build.withOwnFileName(log), m_scratch.dir()), m_beside))
            .trimmed();
    }

    RunResult compile(const CancelCheck& cancelled) {
        // The first standard that the compiler knows, and the errors of the one that fits the source best.
        std::optional<QString> usualStandard;
        QString log;
        for (const QString& standard : QString(m_spec.standards).split(u' ')) {
            m_values["{standard}"] = standard;
            m_build.buildCommand = commandOf(m_compiler, m_spec.buildArguments);
            RunResult run = runCompiler(m_build.buildCommand, m_build.environment, m_scratch, cancelled);
            if (run.cancelled)
                throw ProblemError(makeProblem(ProblemCode::BuildStopped));
            if (!run.failure && usualStandard)
                m_build.objections.push_back(
                    makeProblem(ProblemCode::OtherStandard, nameOf(standard), nameOf(*usualStandard)));
            if (!run.failure)
                return run;
            // An old compiler, such as that of Dev-C++, refuses the very option.
            const QString printed = logOf(run);
            const QString errors = printed.isEmpty() ? describe(*run.failure) : printed;
            if (const QString trouble = troubleIn(errors, m_text); !trouble.isEmpty())
                throw ProblemError(makeProblem(ProblemCode::BuildTrouble, trouble.toStdString()));
            if (!usualStandard && isCOrCpp() && isTypo(errors))
                throw ProblemError(compileErrorOf(errors));
            const bool isKnown =
                !errors.contains(QRegularExpression("error.*-std=" + QRegularExpression::escape(standard)));
            if (!usualStandard || (isKnown && errors.count(u"error") < log.count(u"error")))
                log = errors;
            if (isKnown && !usualStandard)
                usualStandard = standard;
        }
        throw ProblemError(compileErrorOf(log));
    }

    Problem compileErrorOf(const QString& log) const {
        const QString shown = fromFirstError(log);
        Problem problem = makeProblem(ProblemCode::CompileError, shown.toStdString());
        if (!m_isUtf8 && shown.contains(u"??"))
            problem.advice.push_back(makeProblem(ProblemCode::SourceNotUtf8));
        if (const std::optional<Problem> use = useOfVisualStudio())
            problem.advice.push_back(*use);
        if (isClassWithNoMain())
            problem.advice.push_back(makeProblem(ProblemCode::OnlyForLeetCode));
        static const QRegularExpression ofCpp(R"(^\s*(using\s+namespace|#\s*include\s*<(\w+|bits/.*)>))",
                                              QRegularExpression::MultilineOption);
        if (m_spec.language == Language::C && m_text.contains(ofCpp))
            problem.advice.push_back(makeProblem(ProblemCode::CppNamedAsC));
        return problem;
    }

    /// "C++17" for "gnu++17", and "Rust 2018". Compilers that came before 2023 call that year 2b or 2x.
    std::string nameOf(QString standard) const {
        standard.remove(QRegularExpression(R"(^\D+)")).replace(QRegularExpression("2[bx]"), "23");
        return m_spec.name + (isCOrCpp() ? standard : u' ' + standard).toStdString();
    }

    /// A judge takes one file, and has no libraries but the language's own.
    void objectToOtherFiles() {
        static const QRegularExpression use(R"re(^\s*(?:#\s*include\s*"([^"\n]+)"|(?:import|from)\s+(\w+)))re",
                                            QRegularExpression::MultilineOption);
        for (const QRegularExpressionMatch& match : use.globalMatch(m_text)) {
            const QString name = match.captured(match.lastCapturedIndex());
            const bool isBeside = QFileInfo(m_beside, match.hasCaptured(1) ? name : name + ".py").isFile();
            if (isBeside || QStringList{"numpy", "scipy", "pandas"}.contains(name)) {
                m_build.objections.push_back(makeProblem(ProblemCode::NeedsOtherFile, name.toStdString()));
                return;
            }
        }
    }

    QString m_compiler;
    QString m_runtime;
    LanguageSpec m_spec;
    ScratchFolder& m_scratch;
    QDir m_beside;
    QString m_text;
    /// Where the source is only a class: that with its `main`.
    QString m_wholeProgram;
    bool m_isUtf8 = true;
    QHash<QString, QString> m_values;
    Build m_build;
};

} // namespace

QByteArray Build::withOwnFileName(QByteArray messages) const {
    if (builtFile.isEmpty())
        return messages;
    const QFileInfo file(builtFile);
    return withoutFolder(std::move(messages), file.dir()).replace(file.fileName().toUtf8(), source.name.toUtf8());
}

RunResult runCompiler(const QStringList& command, QProcessEnvironment environment, ScratchFolder& scratch,
                      const CancelCheck& cancelled) {
    constexpr RunCaps kCaps{.seconds = 120, .outputBytes = 1024 * kMebibyte};
    // A compiler that is ended early leaves its temporary files behind.
    for (const char* variable : {"TMPDIR", "TMP", "TEMP"})
        environment.insert(variable, QDir::toNativeSeparators(scratch.dir().path()));
    return runProcess({command, scratch.dir().path(), {}, environment}, scratch, {}, kCaps, cancelled);
}

QString textOfSource(const QByteArray& source) {
    QStringDecoder decoder = decoderFor(source);
    QString text = decoder(source);
    return decoder.hasError() ? text.replace(QRegularExpression("[^\\x00-\\x7f]"), "?") : text;
}

Build buildSource(const QString& path, const QByteArray& source, Language language, ScratchFolder& scratch,
                  const BuildOptions& options) {
    return Builder(path, source, language, options, scratch).build(options.cancelled);
}

} // namespace tiltbox
