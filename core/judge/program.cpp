#include "judge/program.h"

#include "formats/files.h"
#include "judge/internal/running/program_parts.h"
#include "judge/internal/running/tools.h"
#include "platform/internal/tool_places.h"

#include <QRegularExpression>

namespace tiltbox {
namespace {

constexpr std::size_t kMaxOutputBytes = 16 * kMebibyte;

/// The names of text files in source, or in a built program, that could be made inside a folder.
QStringList fileNamesIn(const QByteArray& code) {
    constexpr qsizetype kMaxNames = 12;
    static const QRegularExpression name(R"re(["'`\x00]([^"'`\x00-\x1f]{1,120}\.(?:txt|inp?))(?=["'`\x00]))re");
    QStringList names{"input.txt"};
    for (const QRegularExpressionMatch& match : name.globalMatch(QString::fromUtf8(code))) {
        const QString path = QDir::cleanPath(match.captured(1).replace("\\\\", "\\"));
        const bool isInside = QDir::isRelativePath(path) && !path.startsWith(u"..");
        if (isInside && !path.contains(u"out", Qt::CaseInsensitive) && !names.contains(path) &&
            names.size() < kMaxNames)
            names << path;
    }
    return names;
}

/// The first part of the relative path that a word is, if there is such a file. Else nothing.
QString entryNamedBy(const QString& word, const QDir& folder) {
    const bool isFile = !word.isEmpty() && QDir::isRelativePath(word) && folder.exists(word);
    return isFile ? QDir::cleanPath(word).section(u'/', 0, 0) : QString();
}

} // namespace

Program::Program() : m_parts(std::make_shared<Parts>()) {}

Program Program::fromCommand(QStringList command) {
    Program program;
    Parts& parts = *program.m_parts;
    const QString name = command.value(0);
    parts.executable = findProgram(name);
    if (QFileInfo(parts.executable).isDir())
        throw ProblemError(makeProblem(ProblemCode::ProgramIsFolder));
    command = command.mid(1);
    for (const QString& word : command)
        if (const QString entry = entryNamedBy(word, parts.usersFolder); !entry.isEmpty())
            parts.namedEntries << entry;
    parts.namedEntries.removeDuplicates();
    parts.build.command = QStringList{parts.executable} + command;
    // So that `java Main` gets Java's limits.
    for (const LanguageSpec& spec : allLanguages())
        if (!parts.language && itemsOf(spec.runtimes).contains(QFileInfo(name).baseName()))
            parts.language = spec.language;
    return program;
}

Program Program::fromSource(const QByteArray& source, Language language, const CancelCheck& cancelled) {
    return buildText(source, language, {.cancelled = cancelled});
}

Program Program::fromFile(const QString& path, const CancelCheck& cancelled) {
    return buildFile(path, std::nullopt, {.cancelled = cancelled});
}

Program Program::buildText(const QByteArray& source, Language language, const BuildOptions& options) {
    return build({}, source, language, options);
}

Program Program::buildFile(const QString& path, std::optional<Language> language, const BuildOptions& options) {
    const QFileInfo file(path);
    if (file.isDir())
        throw ProblemError(makeProblem(ProblemCode::ProgramIsFolder));
    if (const std::optional<Language> known = language ? language : languageOfFile(path))
        return build(file.absoluteFilePath(), readFile(path), *known, options);
    if (file.isFile() && !file.isExecutable())
        throw ProblemError(
            makeProblem(ProblemCode::UnknownLanguage, file.fileName().toStdString(), knownEndings().toStdString()));
    return fromCommand({file.absoluteFilePath()});
}

Program Program::build(const QString& path, const QByteArray& source, Language language, const BuildOptions& options) {
    Program program;
    Parts& parts = *program.m_parts;
    parts.language = language;
    parts.build = buildSource(path, source, language, parts.scratch, options);
    return program;
}

std::optional<Language> Program::language() const {
    return m_parts->language;
}

const std::vector<Problem>& Program::objections() const {
    return m_parts->build.objections;
}

const QString& Program::compilerWarnings() const {
    return m_parts->build.log;
}

const SourceFile& Program::source() const {
    return m_parts->build.source;
}

RunResult Program::run(const QByteArray& input, double seconds, const CancelCheck& cancelled) const {
    return runWithin(input, {seconds}, cancelled);
}

RunResult Program::runWithin(const QByteArray& input, RunLimits limits, const CancelCheck& cancelled) const {
    const QDir folder = m_parts->scratch.makeEmptyFolder();
    // An argument may name a file or only happen to, so it stays as it is, and the file is linked where it will look.
    const bool areLinked = std::ranges::all_of(m_parts->namedEntries, [&](const QString& entry) {
        return entry != u"." && entry != u".." &&
               platform::makeLink(m_parts->usersFolder.filePath(entry), folder.filePath(entry));
    });
    return runIn((areLinked ? folder : m_parts->usersFolder).path(), m_parts->build.command, input, limits, cancelled);
}

RunResult Program::runWithFiles(const QByteArray& input, RunLimits limits, const CancelCheck& cancelled) const {
    Parts& parts = *m_parts;
    QStringList command = parts.build.command;
    // Through a link these files could land in the user's own folders, so here relative paths are spelled out instead.
    for (QString& word : command)
        if (!parts.executable.isEmpty() && !entryNamedBy(word, parts.usersFolder).isEmpty())
            word = parts.usersFolder.filePath(word);
    if (!parts.inputFiles) {
        QFile code(QFileInfo(command.back()).isFile() ? command.back() : parts.executable);
        parts.inputFiles =
            fileNamesIn(source().text.isEmpty() && code.open(QIODevice::ReadOnly) ? code.read(4 * kMebibyte)
                                                                                  : source().text.toUtf8());
    }

    const QDir folder = parts.scratch.makeEmptyFolder();
    for (const QString& name : *parts.inputFiles) {
        QFile file(folder.filePath(name));
        if (folder.mkpath(QFileInfo(file).absolutePath()) && file.open(QIODevice::WriteOnly))
            file.write(input);
    }
    RunResult result = runIn(folder.path(), command, {}, limits, cancelled);
    for (const QString& name : folder.entryList(QDir::Files))
        if (result.output.isEmpty() && !parts.inputFiles->contains(name))
            result.output = platform::withJudgesLineEnds(readFile(folder.filePath(name)));
    return result;
}

RunResult Program::runIn(const QString& folder, QStringList command, const QByteArray& input, RunLimits limits,
                         const CancelCheck& cancelled) const {
    // A runtime collects its garbage only near its own limit, which must therefore come before ours.
    constexpr qint64 kHeapWithNoLimit = 2048;
    constexpr qint64 kBesideTheHeap = 56;
    const qint64 heap = limits.bytes == 0
                            ? kHeapWithNoLimit
                            : std::max<qint64>(8, static_cast<qint64>(limits.bytes / kMebibyte) - kBesideTheHeap);
    QProcessEnvironment environment = m_parts->build.environment;
    // Java that the user starts has its usual collector, which needs more room beside the heap.
    if (!m_parts->executable.isEmpty() && limits.bytes > 0)
        environment.insert("JAVA_TOOL_OPTIONS",
                           QStringLiteral("-Xmx%1m ").arg(heap * 3 / 4) + environment.value("JAVA_TOOL_OPTIONS"));
    for (QString& word : command)
        if (m_parts->executable.isEmpty() && word.startsWith(u'-'))
            word.replace("{heap}", QString::number(heap));
    RunResult result = runProcess({command, folder, {}, environment}, m_parts->scratch, input,
                                  {limits.seconds, kMaxOutputBytes, limits.bytes, limits.errorBytes}, cancelled);
    result.errors = withoutFolder(m_parts->build.withOwnFileName(result.errors), m_parts->scratch.dir());
    return result;
}

} // namespace tiltbox
