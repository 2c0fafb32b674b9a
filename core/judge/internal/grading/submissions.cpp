#include "judge/internal/grading/submissions.h"

#include "formats/files.h"
#include "judge/internal/running/build.h"
#include "judge/internal/running/languages.h"

#include <QFileInfo>

#include <algorithm>
#include <fstream>

namespace tiltbox {
namespace {

namespace fs = std::filesystem;

QByteArray bytesOf(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return QByteArrayView(reinterpret_cast<const char*>(text.data()), std::ssize(text)).toByteArray();
}

bool isUtf8(const fs::path& path) {
    return bytesOf(path).isValidUtf8();
}

QString nameOf(const fs::path& path) {
    return QString::fromUtf8(isUtf8(path) ? bytesOf(path) : bytesOf(path).toPercentEncoding("/ "));
}

/// A zip file from a Mac has a shadow of every file under __MACOSX, or beside it with "._" in front.
bool isLeftByATool(const fs::path& relativePath) {
    return std::ranges::any_of(relativePath, [](const fs::path& part) {
        const QString name = nameOf(part);
        return name == u"__MACOSX" || name == u"__pycache__" || name.startsWith(u"._") ||
               (name.startsWith(u'.') && !languageOfFile(name));
    });
}

template <typename Iterator>
std::vector<fs::path> entriesOf(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (Iterator entry(folder, error); !error && entry != Iterator(); entry.increment(error))
        if (!isLeftByATool(entry->path().lexically_relative(folder)))
            entries.push_back(entry->path());
    if (error)
        throw ProblemError(makeProblem(ProblemCode::CannotRead, error.message()));
    std::ranges::sort(entries);
    return entries;
}

bool isFolder(const fs::path& path) {
    std::error_code error;
    return fs::is_directory(path, error);
}

/// The one source file of a folder; of several, the one that is named main.
fs::path sourceIn(const fs::path& folder) {
    std::vector<fs::path> sources = entriesOf<fs::recursive_directory_iterator>(folder);
    std::erase_if(sources, [](const fs::path& path) { return isFolder(path) || !languageOfFile(nameOf(path)); });
    if (sources.empty())
        throw ProblemError(makeProblem(ProblemCode::NoSubmissions, knownEndings().toStdString()));
    const auto isMain = [](const fs::path& path) { return nameOf(path.stem()).toLower() == u"main"; };
    if (sources.size() == 1 || std::ranges::count_if(sources, isMain) == 1)
        return sources.size() == 1 ? sources.front() : *std::ranges::find_if(sources, isMain);
    QStringList names;
    for (const fs::path& source : sources)
        names << nameOf(source.lexically_relative(folder));
    throw ProblemError(makeProblem(ProblemCode::SeveralSources, names.mid(0, 8).join(u", ").toStdString()));
}

QByteArray readSource(const fs::path& path) {
    if (isUtf8(path))
        return readFile(nameOf(path));
    std::ifstream file(path, std::ios::binary);
    if (!file)
        throw ProblemError(makeProblem(ProblemCode::CannotRead, qt_error_string().toStdString()));
    return QByteArray::fromStdString({std::istreambuf_iterator<char>(file), {}});
}

} // namespace

ClassFolder readClassFolder(const QString& folder) {
    ClassFolder found;
    for (const fs::path& entry : entriesOf<fs::directory_iterator>(submissionAt(folder).path)) {
        const QString name = nameOf(entry.filename());
        if (isFolder(entry) || languageOfFile(name))
            found.submissions.push_back({name, entry});
        else
            found.passedOver << name;
    }
    if (found.submissions.empty())
        throw ProblemError(makeProblem(ProblemCode::NoSubmissions, knownEndings().toStdString()));
    return found;
}

Submission submissionAt(const QString& path) {
    return {path, QFileInfo(path).filesystemAbsoluteFilePath()};
}

Program programOf(const Submission& submission, const BuildOptions& options) {
    const bool hasOwnFolder = isFolder(submission.path);
    const fs::path source = hasOwnFolder ? sourceIn(submission.path) : submission.path;
    const std::optional<Language> language = languageOfFile(nameOf(source));
    BuildOptions named = options;
    named.fileName = nameOf(source.filename());
    // A lone file is built away from the others, or one that is named queue.py would be imported by the rest.
    return language && !(hasOwnFolder && isUtf8(source)) ? Program::buildText(readSource(source), *language, named)
                                                         : Program::buildFile(nameOf(source), std::nullopt, options);
}

SourceFile sourceOf(const Submission& submission) {
    try {
        const fs::path source = isFolder(submission.path) ? sourceIn(submission.path) : submission.path;
        return languageOfFile(nameOf(source)) ? SourceFile{nameOf(source.filename()), textOfSource(readSource(source))}
                                              : SourceFile();
    } catch (const ProblemError&) {
        return {};
    }
}

} // namespace tiltbox
