#include "fit/logistic_fit.h"

#include "board/random.h"

#include <algorithm>
#include <cmath>

namespace tiltbox::fit {
namespace {

constexpr double kOne = boxes::MoveSigns::kOne;

std::vector<double> chancesOf(const Choice& choice, const Scores& scores) {
    std::vector<double> chances;
    chances.reserve(choice.options.size());
    for (const boxes::MoveSigns& option : choice.options)
        chances.push_back(
            std::exp(std::inner_product(scores.begin(), scores.end(), option.values().begin(), 0.0) / kOne));
    const double sum = std::reduce(chances.begin(), chances.end());
    for (double& chance : chances)
        chance /= sum;
    return chances;
}

void addGradient(const Choice& choice, const Scores& scores, Scores& gradient) {
    const std::vector<double> chances = chancesOf(choice, scores);
    for (std::size_t option = 0; option < chances.size(); ++option) {
        const double error = choice.weight * (chances[option] - (option == choice.chosen ? 1 : 0)) / kOne;
        const auto signs = choice.options[option].values();
        for (std::size_t sign = 0; sign < signs.size(); ++sign)
            gradient[sign] += error * signs[sign];
    }
}

} // namespace

double logLoss(std::span<const Choice> choices, const Scores& scores) {
    double loss = 0;
    double weights = 0;
    for (const Choice& choice : choices) {
        loss -= choice.weight * std::log(chancesOf(choice, scores)[choice.chosen]);
        weights += choice.weight;
    }
    return loss / weights;
}

// Stochastic gradient descent with AdaGrad's step sizes, which suit signs that seldom hold.
Scores fitScores(std::span<const Choice> choices, Scores start) {
    constexpr int kSteps = 4000;
    constexpr int kBatch = 128;
    constexpr double kRate = 0.2;
    Random random(1);
    Scores scores = start;
    Scores squares{};
    for (int step = 0; step < kSteps; ++step) {
        Scores gradient{};
        for (int count = 0; count < kBatch; ++count)
            addGradient(choices[random.below(static_cast<int>(choices.size()))], scores, gradient);
        for (std::size_t sign = 0; sign < scores.size(); ++sign) {
            squares[sign] += gradient[sign] * gradient[sign];
            scores[sign] -= kRate * gradient[sign] / std::sqrt(squares[sign] + 1);
        }
    }
    return scores;
}

} // namespace tiltbox::fit
