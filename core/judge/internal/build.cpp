#include "judge/internal/build.h"

#include "formats/files.h"
#include "formats/internal/readers.h"
#include "judge/internal/java_source.h"
#include "judge/internal/languages.h"
#include "platform/platform.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace tiltbox {
namespace {

/// The first of these that is on the PATH.
QString findTool(const QStringList& names) {
    for (const QString& name : names)
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return path;
    throw ProblemError(makeProblem(ProblemCode::MissingTool, names.front().toStdString()));
}

class Builder {
public:
    Builder(const QString& path, const QByteArray& source, Language language, ScratchFolder& scratch)
        : m_row(rowOf(language)), m_scratch(scratch), m_beside(path.isEmpty() ? scratch.dir() : QFileInfo(path).dir()) {
        QStringDecoder decoder = decoderFor(source);
        m_text = decoder(source);
        m_isUtf8 = !decoder.hasError();
        // Python reads any encoding that the file names.
        const bool isUsedAsItIs = !path.isEmpty() && m_text.contains(QRegularExpression(R"(\A(.*\n)?#.*coding[:=])"));
        // Text in another encoding is nearly always comments, which only need to be harmless.
        if (!m_isUtf8)
            m_text.replace(QRegularExpression("[^\\x00-\\x7f]"), "?");

        // A file is used where it is if it can be, so that it finds what lies beside it.
        QString name = languageOfFile(path) ? QFileInfo(path).fileName() : "main." + itemsOf(m_row.endings).front();
        if (language == Language::Java)
            name = javaFileName(m_text);
        QString file = path;
        // Node would obey a package.json beside the file, which the judge never sees.
        if (name != QFileInfo(path).fileName() || (m_text.toUtf8() != source && !isUsedAsItIs) ||
            language == Language::JavaScript) {
            file = scratch.dir().filePath(name);
            writeFile(file, m_text.toUtf8());
        }
        m_values = {{"{source}", file},
                    {"{beside}", m_beside.path()},
                    {"{program}", scratch.dir().filePath(platform::executableName("program"))},
                    {"{classes}", scratch.dir().filePath("classes")}};
        scratch.dir().mkdir("classes");

        // Java cannot name a class in Hangul unless the locale is UTF-8.
        m_build.environment.insert("LC_ALL", "C.UTF-8");
        m_build.environment.insert("PYTHONUTF8", "1");
        if (file != path)
            m_build.environment.insert("PYTHONPATH", m_beside.path());
    }

    Build build(const CancelCheck& cancelled) {
        const QStringList runners = itemsOf(m_row.runners);
        const QString builder = findTool(itemsOf(m_row.builders));
        QString runner = runners.isEmpty() ? m_values["{program}"] : findTool(runners);
        const RunResult built = compile(builder, cancelled);
        m_build.log = logOf(built);
        if (const QString interpreter = QString::fromUtf8(built.output).trimmed();
            builder == runner && QFileInfo(interpreter).isExecutable())
            runner = interpreter;
        if (m_row.language == Language::Java) {
            m_values["{main}"] = javaMainClass(m_values["{classes}"], m_values["{source}"]);
            if (m_values["{main}"] != u"Main")
                m_build.objections.push_back(makeProblem(ProblemCode::JavaClassName, m_values["{main}"].toStdString()));
        }
        objectToOtherFiles();
        m_build.command = commandOf(runner, m_row.runArguments);
        return m_build;
    }

private:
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
        const QString log = QString::fromUtf8(run.failure ? run.errors + run.output : run.errors);
        return QString(log).remove(m_scratch.dir().path() + u'/').remove(m_beside.path() + u'/').trimmed();
    }

    RunResult compile(const QString& builder, const CancelCheck& cancelled) {
        constexpr RunCaps kCaps{.seconds = 120, .outputBytes = 1024 * kMebibyte};
        const QStringList standards = QString(m_row.standards).split(u' ');
        // A compiler that is ended early leaves its temporary files behind.
        QProcessEnvironment environment = m_build.environment;
        environment.insert("TMPDIR", m_scratch.dir().path());
        // The errors of the standard that fits it best.
        std::optional<QString> log;
        for (const QString& standard : standards) {
            m_values["{standard}"] = standard;
            RunResult run =
                runProcess({commandOf(builder, m_row.buildArguments), m_scratch.dir().path(), {}, environment},
                           m_scratch, {}, kCaps, cancelled);
            if (run.cancelled)
                throw ProblemError(makeProblem(ProblemCode::BuildStopped));
            if (!run.failure && log)
                m_build.objections.push_back(
                    makeProblem(ProblemCode::OtherStandard, nameOf(standard), nameOf(standards.front())));
            if (!run.failure)
                return run;
            if (!log || logOf(run).count(u"error") < log->count(u"error"))
                log = logOf(run);
        }
        constexpr int kMostLines = 40;
        // From the line before the first error, which names its function; warnings above it would bury it.
        const QString all = log.value_or(QString());
        const qsizetype first =
            std::max<qsizetype>(0, all.first(std::max<qsizetype>(0, all.indexOf(u"error:"))).count(u'\n') - 1);
        const QString shown = all.section(u'\n', first, first + kMostLines);
        Problem problem = makeProblem(ProblemCode::CompileError, shown.toStdString());
        if (!m_isUtf8 && shown.contains(u"??"))
            problem.advice.push_back(makeProblem(ProblemCode::SourceNotUtf8));
        throw ProblemError(problem);
    }

    /// "C++17" for "gnu++17".
    std::string nameOf(QString standard) const {
        return (m_row.name + (standard.startsWith(u"gnu") ? standard.remove("gnu").remove("++") : u' ' + standard))
            .toStdString();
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

    const LanguageRow& m_row;
    ScratchFolder& m_scratch;
    QDir m_beside;
    QString m_text;
    bool m_isUtf8 = true;
    QHash<QString, QString> m_values;
    Build m_build;
};

} // namespace

Build buildSource(const QString& path, const QByteArray& source, Language language, ScratchFolder& scratch,
                  const CancelCheck& cancelled) {
    return Builder(path, source, language, scratch).build(cancelled);
}

} // namespace tiltbox
