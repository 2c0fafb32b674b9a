#include "judge/internal/package/statement.h"

#include "judge/internal/problem/templates.h"
#include "puzzle/puzzle.h"

#include <QRegularExpression>

namespace tiltbox {
namespace {

constexpr const char* kPictureMark = "%<for each picture>";

QString asLatex(const QString& text) {
    static const QHash<QChar, QString> commands{{u'\\', "textbackslash"},  {u'~', "textasciitilde"},
                                                {u'^', "textasciicircum"}, {u'<', "textless"},
                                                {u'>', "textgreater"},     {u'|', "textbar"}};
    QString escaped;
    for (const QChar character : text) {
        if (commands.contains(character))
            escaped += u'\\' + commands[character] + "{}";
        else
            escaped += QStringView(u"{}$&#_%").contains(character) ? QString(u'\\') + character : QString(character);
    }
    return escaped;
}

TemplateValues templateValuesOf(const Judge& judge, const TestPlan& plan) {
    const QString name = judge.name;
    TemplateValues values = conditionsOf(judge);
    values.note("hangul",
                std::ranges::any_of(name, [](QChar letter) { return letter.script() == QChar::Script_Hangul; }));

    values.byName = {{"NAME", asLatex(name)},
                     {"PLAIN_NAME", name},
                     {"LEAST_SIDE", QString::number(judge.minSide)},
                     {"MOST_SIDE", QString::number(judge.maxSide)},
                     {"LIMIT", QString::number(judge.depthLimit)},
                     {"MOST_BOARDS", QString::number(plan.maxBoards())},
                     {"PICTURE_MACROS", templateNamed("pictures.tex").trimmed()}};
    // The text calls the numbers of pieces a, b and c.
    for (std::size_t index = 0; index < judge.pieces.size(); ++index) {
        const auto [least, most] = judge.pieces[index];
        const QChar letter(static_cast<char16_t>(u'a' + index));
        values.byName[QStringLiteral("PIECES_") + letter.toUpper()] =
            least == most ? QStringLiteral("%1 = %2").arg(letter).arg(least)
                          : QStringLiteral("%2 \\le %1 \\le %3").arg(letter).arg(least).arg(most);
    }
    return values;
}

/// In the macros of `pictures.tex`. Each piece bears its letter, so the picture can be read in black and white.
QString pictureOf(const Board& board) {
    static const QHash<QChar, QString> colourOfSymbol{
        {u'R', "boardRed"}, {u'O', "black"}, {u'S', "boardBlue"}, {u'T', "boardGreen"}};
    static const QRegularExpression wallsOrPiece("#+|[A-Z]");
    const QString colourOfB = board.kind() == PuzzleKind::Boxes ? "boardBrown" : "boardBlue";
    QString picture = QStringLiteral("\\board{%1}{%2}{%\n").arg(board.columns()).arg(board.rows());
    int y = board.rows();
    for (const std::string& row : board.toRows()) {
        --y;
        for (const QRegularExpressionMatch& match : wallsOrPiece.globalMatch(QString::fromStdString(row))) {
            const QChar symbol = match.captured().front();
            const QString place = QStringLiteral("{%1}{%2}").arg(match.capturedStart()).arg(y);
            picture +=
                symbol == u'#'
                    ? QStringLiteral("\\walls%1{%2}").arg(place).arg(match.capturedLength())
                    : QStringLiteral("\\piece%1{%2}{%3}").arg(place, colourOfSymbol.value(symbol, colourOfB), symbol);
        }
        picture += "%\n";
    }
    return picture + u'}';
}

/// For the part of the text that is repeated for each picture.
TemplateValues withPicture(TemplateValues values, const Judge& judge, const Board& board) {
    const SearchResult result = solveFor(judge, board);
    // A long path would run off the page.
    constexpr std::size_t kLongestShown = 40;
    if (countsAsSolved(judge, result))
        values.conditions << "solved";
    if (countsAsSolved(judge, result) && result.path.size() <= kLongestShown)
        values.conditions << "short";
    values.byName["PICTURE"] = pictureOf(board);
    values.byName["WIDTH"] =
        QString::number(board.columns() * std::min(0.045, 0.5 / std::max(board.rows(), board.columns())), 'f', 3);
    values.byName["LENGTH"] = QString::number(result.cost.depth);
    values.byName["PATH"] = QString::fromStdString(puzzleOf(board).lettersOf(result.path));
    return values;
}

} // namespace

PackageFiles statementFilesOf(const Judge& judge, const TestPlan& plan) {
    constexpr std::size_t kMaxPictures = 4;
    const QString folder = "problem_statement/";
    TemplateValues whole = templateValuesOf(judge, plan);
    whole.conditions << "tex";
    PackageFiles files;
    std::vector<TemplateValues> pictures;
    for (std::size_t sample = 1; sample <= plan.sampleCount; ++sample) {
        const std::vector<Board>& boards = plan.inputs[sample - 1].boards;
        for (std::size_t number = 1; number <= boards.size() && pictures.size() < kMaxPictures; ++number) {
            TemplateValues& picture = pictures.emplace_back(withPicture(whole, judge, boards[number - 1]));
            picture.byName["SAMPLE"] = QString::number(sample);
            picture.byName["BOARD"] = QString::number(number);
        }
    }
    for (const char* name : {"problem.en.tex", "problem.ko.tex"}) {
        const QStringList parts = templateNamed(name).split(kPictureMark);
        QString text = filledIn(parts.front(), whole);
        for (const TemplateValues& picture : pictures)
            text += u'\n' + filledIn(parts.back(), picture);
        files[folder + name] = text.toUtf8();
    }
    return files;
}

QString statementAsHtml(const Judge& judge, const TestPlan& plan, const QString& language) {
    TemplateValues values = templateValuesOf(judge, plan);
    values.note("class", judge.input == InputForm::Array);
    QString text = filledIn(templateNamed("problem." + language + ".tex").section(kPictureMark, 0, 0), values)
                       .trimmed()
                       .toHtmlEscaped();
    // These are all the LaTeX that the texts use.
    constexpr std::array<std::pair<const char*, const char*>, 9> kHtmlOfLatex{
        {{R"(\\section\*\{(.*?)\})", R"(<h3>\1</h3><p>)"},
         {R"(\\texttt\{(.*?)\})", R"(<code>\1</code>)"},
         {R"(\\begin\{itemize\})", "<ul>"},
         {R"(\\end\{itemize\})", "</ul><p>"},
         {R"(\\item)", "<li>"},
         {R"( \\le )", "&nbsp;≤&nbsp;"},
         {R"(\\#)", "#"},
         {R"(\$)", ""},
         {R"(\n\n+)", "<p>"}}};
    for (const auto& [latex, html] : kHtmlOfLatex)
        text.replace(QRegularExpression(latex), html);
    return "<p>" + text;
}

} // namespace tiltbox
