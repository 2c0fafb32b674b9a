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
};

class ObservedProgram {
public:
    explicit ObservedProgram(TestRunner& runner) : m_runner(runner) {}

    TestRunner& runner() const { return m_runner; }
    const Judge& judge() const { return m_runner.judge(); }
    bool isCancelled() const { return m_runner.isCancelled(); }

    /// Runs the easy boards, and finds out there whether the program reads a file or prints extra text. If so, every
    /// run is given that file or has that text left out, so that the logic can be judged too. So are the trials
    /// returned. A program that `hasHung` before is not waited for in full.
    std::vector<Trial> runSmokeTests(std::span<const TrapInput> smokeTests, bool hasHung = false);
    bool readsAFile() const { return m_readsAFile; }
    bool printsExtraText() const { return m_answerPlace.has_value(); }
    /// Whether it has put right answers on the wrong lines. That too is overlooked.
    bool hasWrongLayout() const { return m_hasWrongLayout; }
    /// If it does any of the three: a run as the judge sees it, who makes no allowances.
    const std::optional<Trial>& plainFailure() const { return m_plainFailure; }

    /// Takes in the tests that have been run already, and gives them with the allowances made.
    std::vector<Trial> observe(std::span<const TestResult> results);
    /// `seconds` gives the run less time than the limit. If that runs out, nothing is recorded, for it proves nothing.
    Trial attempt(std::vector<Board> boards, std::optional<double> seconds = std::nullopt);
    bool hasRunAlone(const Board& board) const { return m_ranAlone.contains(board.toRows()); }

    /// No board is there twice, unless it got two answers.
    std::vector<Observation>& observations() { return m_observations; }

private:
    /// With the layout overlooked, and the text around the answers left out.
    Trial rejudged(Trial trial, std::optional<AnswerPlace> place) const;
    bool hasAnswer(const Trial& trial) const;
    Trial observe(Trial plain);

    TestRunner& m_runner;
    bool m_readsAFile = false;
    std::optional<AnswerPlace> m_answerPlace;
    bool m_hasWrongLayout = false;
    std::optional<Trial> m_plainFailure;
    std::vector<Observation> m_observations;
    std::set<std::tuple<std::vector<std::string>, Observation::Kind, std::optional<Cost>, bool>> m_observed;
    std::set<std::vector<std::string>> m_ranAlone;
};

} // namespace tiltbox
