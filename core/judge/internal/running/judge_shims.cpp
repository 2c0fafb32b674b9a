#include "judge/internal/running/judge_shims.h"

#include "formats/files.h"
#include "judge/internal/running/languages.h"

#include <QRegularExpression>

namespace tiltbox {
namespace {

constexpr const char* kUsualHeaders =
    "algorithm array bit bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio cstdlib cstring ctime "
    "deque fstream functional iomanip iostream iterator limits list map memory numeric optional queue random ranges set "
    "span sstream stack string string_view tuple unordered_map unordered_set utility vector";

// Many programs read /dev/stdin only if they find themselves on Linux, and input.txt otherwise. Baekjoon started them
// in the root folder, so many also say ./dev/stdin.
constexpr const char* kNodeOnLinux = R"(const fs = require('fs');
const read = fs.readFileSync;
const input = process.platform === 'linux' ? '/dev/stdin' : 0;
fs.readFileSync = (file, ...rest) => read(/^[./]*dev\/stdin$/.test(file) ? input : file, ...rest);
Object.defineProperty(process, 'platform', {value: 'linux'});
)";

} // namespace

void writeJudgeShims(const QDir& folder) {
    QString header;
    for (const QString& name : itemsOf(kUsualHeaders))
        header += QStringLiteral("#if __has_include(<%1>)\n#include <%1>\n#endif\n").arg(name);
    folder.mkpath("bits");
    writeFile(folder.filePath("bits/stdc++.h"), header.toUtf8());
    writeFile(folder.filePath("stdin.cjs"), kNodeOnLinux);
}

std::optional<Problem> useOfVisualStudioIn(QString source) {
    static const QRegularExpression commentOrText(R"(//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*")");
    static const QRegularExpression call(R"(\b([fs]?scanf|[fs]?printf|strn?cpy|strcat|memcpy|f(?:re)?open)_s\s*\()");
    const QRegularExpressionMatch match = call.match(source.remove(commentOrText));
    const QString name = match.captured(1) + "_s";
    // Source that defines the name, or asks where it is being built, has been made to suit both.
    if (!match.hasMatch() || source.contains(QRegularExpression(R"(#\s*define\s+)" + name + "|_MSC_VER|_WIN32")))
        return std::nullopt;
    return makeProblem(ProblemCode::OnlyOnWindows, name.toStdString(), match.captured(1).toStdString());
}

} // namespace tiltbox
