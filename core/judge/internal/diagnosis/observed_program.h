// A program whose fault is being looked for, with every answer that it has given.
#pragma once

#include "judge/internal/problem/parsed_answer.h"
#include "judge/internal/testing/test_runner.h"
#include "judge/stress.h"
#include "judge/traps.h"
#include "learn/internal/imitator.h"

#include <set>

namespace tiltbox {

/// What a program did with one board.
struct Observation {
    enum class Kind : std::uint8_t { Right, Wrong, Unreadable, Crashed, OverALimit };

    learn::Imitator board;
    /// The best solution within the judge's limit.
    std::optional<Cost> best;
    Kind kind = Kind::Right;
    /// Set if the kind is `Right` or `Wrong`.
    ParsedAnswer answer;
    /// Whether no other board came before it in its input.
    bool isFirst = true;
    bool isClassic = true;
    /// Whether it printed no answer, which is taken to mean that it found no solution.
    bool isSilent = false;

    bool hasAnswer() const { return kind <= Kind::Wrong && !isSilent; }
};

class ObservedProgram {
public:
    explicit ObservedProgram(TestRunner& runner) : m_runner(runner) {}

    TestRunner& runner() const { return m_runner; }
    const Judge& judge() const { return m_runner.judge(); }
    bool isCancelled() const { return m_runner.isCancelled(); }

    /// Runs the easy boards, and finds out there whether the program reads a file or prints extra text. If so, every
    /// run is given that file or has that text left out, so that the logic can be judged too. So are the trials
    /// returned. `tests` have been run already, and show such text too.
    std::vector<Trial> runSmokeTests(std::span<const TrapInput> smokeTests, std::span<const TestResult> tests = {});
    bool readsAFile() const { return m_readsAFile; }
    bool printsExtraText() const { return m_answerPlace.has_value(); }
    /// Whether it has put right answers on the wrong lines. That too is overlooked.
    bool hasWrongLayout() const { return m_hasWrongLayout; }
    /// Whether it has spelt "Impossible." in another way, which is overlooked too.
    bool misspells() const { return m_misspells; }
    /// If it does any of these: a run as the judge sees it, who makes no allowances.
    const std::optional<Trial>& plainFailure() const { return m_plainFailure; }

    /// Takes in the tests that have been run already, and gives them with the allowances made.
    std::vector<Trial> observe(std::span<const TestResult> results);
    /// `seconds` gives the run less time than the limit. If that runs out, nothing is recorded, for it proves nothing.
    Trial attempt(std::vector<Board> boards, std::optional<double> seconds = std::nullopt);
    /// Many to an input where the judge allows that. A program that is too slow for two inputs is not run on more.
    void attemptEach(std::span<const Board> boards);
    /// With up to this much of its error output, and without a record.
    Trial attemptWithErrors(const Board& board, std::size_t errorBytes, double seconds) const;
    bool hasRunAlone(const Board& board) const { return m_ranAlone.contains(board.toRows()); }

    /// No board is there twice, unless it got two answers.
    std::vector<Observation>& observations() { return m_observations; }

    /// Runs mazes alone that it got wrong after others, to see whether they get another answer.
    void checkForKeptState();
    bool keepsState() const { return m_keepsState; }
    /// The observations that say something of its search: if it keeps state, only the first board of each input.
    std::vector<Observation*> evidence();
    int count(std::optional<Observation::Kind> kind = std::nullopt);
    /// Null if the board is not among the evidence.
    const Observation* observationOf(const Board& board);
    bool takesManyAtOnce() const { return judge().takesManyBoards() && !m_keepsState; }

private:
    /// With the text around the answers left out, or else with their spelling mended.
    QByteArray mendedOutput(const Trial& trial, std::optional<AnswerPlace> place) const;
    /// By that output, and with the layout overlooked.
    Trial rejudged(Trial trial, std::optional<AnswerPlace> place) const;
    bool hasAnswer(const Trial& trial) const;
    void findAnswerPlace(std::span<const Trial> trials);
    Trial observe(Trial plain);

    TestRunner& m_runner;
    bool m_readsAFile = false;
    std::optional<AnswerPlace> m_answerPlace;
    bool m_hasWrongLayout = false;
    bool m_misspells = false;
    bool m_keepsState = false;
    std::optional<Trial> m_plainFailure;
    std::vector<Observation> m_observations;
    std::set<std::tuple<std::vector<std::string>, Observation::Kind, std::optional<Cost>, bool>> m_observed;
    std::set<std::vector<std::string>> m_ranAlone;
};

} // namespace tiltbox
