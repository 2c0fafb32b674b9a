#include "gui/model/search/lesson_setup.h"

#include "judge/internal/diagnosis/diagnosis.h"
#include "learn/internal/plain_maze.h"
#include "puzzle/puzzle.h"

namespace tiltbox::gui {

std::vector<SearchChoice> searchChoicesFor(const Board& board) {
    const learn::Course& course = learn::courseOf(board);
    std::vector<SearchChoice> choices;
    for (const learn::Algorithm* algorithm : course.algorithms)
        choices.push_back({algorithm});
    for (const learn::Mistake& mistake : course.mistakes)
        if (isLogicMistake(mistake))
            choices.push_back({course.algorithms.front(), &mistake});
    return choices;
}

SearchChoice usualSearchFor(const Board& board) {
    return {learn::courseOf(board).algorithms.front()};
}

std::optional<SearchChoice> findSearchChoice(const Board& board, const QString& id) {
    const std::vector<SearchChoice> choices = searchChoicesFor(board);
    const auto found = std::ranges::find(choices, id, &SearchChoice::id);
    return found == choices.end() ? std::nullopt : std::optional(*found);
}

bool canShowMistakes(const Board& board) {
    return puzzleOf(board).isClassic(board) || learn::isPlainMaze(board);
}

LessonSetup LessonSetup::ofIds(const Board& board, const QString& first, const QString& second) {
    LessonSetup setup{board, {findSearchChoice(board, first).value_or(usualSearchFor(board))}};
    if (const std::optional<SearchChoice> choice = findSearchChoice(board, second))
        setup.searches.push_back(*choice);
    return setup;
}

LessonSetup LessonSetup::ofMistake(const Board& board, const learn::Mistake& mistake) {
    const SearchChoice usual = usualSearchFor(board);
    return {board, {usual, {usual.algorithm, &mistake}}};
}

LessonSetup LessonSetup::ofTrace(const Board& board, learn::TracedSteps trace) {
    return {.board = board,
            .searches = {usualSearchFor(board), usualSearchFor(board)},
            .trace = std::make_shared<const learn::TracedSteps>(std::move(trace))};
}

const learn::Mistake* LessonSetup::mistake() const {
    return searches.back().mistake ? searches.back().mistake : searches.front().mistake;
}

bool LessonSetup::isUsual() const {
    return !learn::isPlainMaze(board) && searches == std::vector{usualSearchFor(board)};
}

bool LessonSetup::isRightBesideWrong() const {
    return searches.front() == usualSearchFor(board) && (trace || mistake());
}

learn::Method LessonSetup::methodOf(SearchChoice choice, const Judge& judge) const {
    const int limit = judge.hasLimit() ? judge.depthLimit : usualJudge(board.kind()).depthLimit;
    // A trace may break ties in any way, so its search must go by cost, and not by age.
    learn::Method method = trace ? learn::Method{.stepsByPushes = trace->stepsByPushes} : choice.algorithm->method();
    method.directions = directions;
    // A mistake about the limit is shown against its own algorithm with the limit. Any other goes on as it would alone.
    for (const SearchChoice& each : searches)
        if (each.algorithm == choice.algorithm)
            method.depthLimit = std::min(method.depthLimit, learn::rightMethodFor(each.mistake, limit).depthLimit);
    if (choice.mistake) {
        method = learn::withMistake(method, *choice.mistake);
        method.rules.misreadOn = misreadOn;
    }
    return method;
}

} // namespace tiltbox::gui
