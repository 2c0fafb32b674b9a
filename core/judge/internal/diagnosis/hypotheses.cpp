#include "judge/internal/diagnosis/hypotheses.h"
#include "judge/internal/diagnosis/general_mistakes.h"

#include <algorithm>

namespace tiltbox {
namespace {

/// Adds a changed copy of every variant.
template <typename Change>
void branch(std::vector<Variant>& variants, Change change) {
    for (std::size_t index = 0, count = variants.size(); index < count; ++index)
        change(variants.emplace_back(Variant(variants[index])));
}

/// Adds a copy of each variant for every other order of the four directions.
void branchOnDirections(std::vector<Variant>& variants) {
    const std::vector<Variant> inFirstOrder = variants;
    for (std::array order = kDirections; std::ranges::next_permutation(order).found;)
        for (const Variant& variant : inFirstOrder)
            variants.emplace_back(variant).method.directions = order;
}

void branchOnRules(std::vector<Variant>& variants, const learn::Rules& rules) {
    if (rules.blueMayFollowRed)
        branch(variants, [](Variant& variant) { variant.method.rules.blueMayDropFirst = true; });
    if (rules.blueLeavesHole)
        branch(variants, [](Variant& variant) { variant.method.rules.blueMustRollToDrop = true; });
    if (rules.backingUp != learn::BackingUp::TheOneInFront)
        return;
    const std::vector<Variant> plain = variants;
    for (const learn::BackingUp which : {learn::BackingUp::AlwaysRed, learn::BackingUp::AlwaysBlue})
        for (const Variant& variant : plain)
            variants.emplace_back(variant).method.rules.backingUp = which;
}

/// For a search whose answer depends on the order in which it meets states.
void branchOnChoices(std::vector<Variant>& variants, const learn::Method& method) {
    branch(variants, [](Variant& variant) { variant.choices.winsWhenFound = true; });
    branchOnDirections(variants);
    branch(variants, [](Variant& variant) { variant.choices.marksWhenTaken = true; });
    branch(variants, [](Variant& variant) { variant.choices.marksStart = false; });
    if (method.visited != learn::Visited::WholeState)
        branch(variants, [](Variant& variant) { variant.choices.marksEndings = true; });
    if (method.visited == learn::Visited::EachMarbleApart)
        branch(variants, [](Variant& variant) { variant.choices.dropsIfEitherIsSeen = true; });
    if (method.order == learn::QueueOrder::Newest) {
        branch(variants, [](Variant& variant) { variant.choices.keepsLooking = true; });
        branch(variants, [](Variant& variant) { variant.choices.stopsAtTheLimit = true; });
    }
}

/// The orders of the directions, and then the orders in which a heap might give out equal entries.
std::vector<Variant> withAnyTies(const Variant& variant, std::uint64_t shuffles) {
    std::vector<Variant> variants{variant};
    branchOnDirections(variants);
    for (std::uint64_t seed = 1; seed <= shuffles; ++seed)
        variants.emplace_back(variant).choices.tieSeed = seed;
    return variants;
}

/// Most people search boxes by pushes, with an inner search for each walk. A mistake gives other answers in that form.
void addSearchesByPushes(Hypothesis& hypothesis) {
    Variant plain = hypothesis.variants.front();
    plain.method.stepsByPushes = true;
    const bool hasPlainQueue = plain.method.order == learn::QueueOrder::FewestPushes;
    std::vector<Variant> forms{plain};
    if (plain.method.visited == learn::Visited::BoxOnly) {
        branch(forms, [](Variant& form) { form.choices.marksWhenTaken = true; });
        branch(forms, [](Variant& form) { form.choices.marksStart = false; });
    } else if (hasPlainQueue) {
        forms.front().ignoresWalks = false;
    } else if (plain.method.replacesEntries) {
        return;
    } else if (plain.method.order == learn::QueueOrder::Cheapest) {
        // It may close only the winning state too early; or have a plain queue, and choose the best win at the end.
        branch(forms, [](Variant& form) { form.choices.winsWhenFound = true; });
        forms.emplace_back(Variant(forms.back())).choices.marksWhenTaken = true;
        forms.emplace_back(plain).method.order = learn::QueueOrder::FewestPushes;
        forms.back().choices.keepsLooking = true;
        hypothesis.variesByBoard = true;
    }
    for (const Variant& form : forms) {
        const bool hasHeap = hypothesis.variesByBoard && !form.choices.keepsLooking;
        std::ranges::copy(withAnyTies(form, hasHeap ? 12 : 0), std::back_inserter(hypothesis.variants));
    }
}

/// Whether the search, with one mistake, is still right in all that this judge asks for.
bool isHarmlessFor(const Judge& judge, const learn::Method& method) {
    if (method.visited != learn::Visited::WholeState || judge.printsPath())
        return false;
    // A state that is closed too early loses only walks, for a box's cell fixes the parity of its pushes.
    if (method.order == learn::QueueOrder::FewestPushes || !method.replacesEntries)
        return true;
    // A search in any order finds out whether there is a solution at all.
    return judge.form == AnswerForm::YesOrNo && !judge.hasLimit() && method.order != learn::Method().order;
}

Mistakes mistakesOfLogic(const Judge& judge) {
    Mistakes mistakes;
    for (const learn::Mistake& mistake : learn::courseOf(judge.puzzle).mistakes) {
        const learn::Method method = learn::withMistake({.depthLimit = judge.depthLimit}, mistake);
        const bool isOfLogic =
            method.hasRightInputAndOutput() && !method.keepsOldVisited && method.visited != learn::Visited::Nothing;
        if (isOfLogic && !isHarmlessFor(judge, method) && judge.takesClassicBoards() &&
            (mistake.line != learn::Line::Limit || method.depthLimit != judge.depthLimit))
            mistakes.push_back(&mistake);
    }
    return mistakes;
}

std::vector<Hypothesis> pairsOf(const Judge& judge, const Mistakes& mistakes) {
    std::vector<Hypothesis> hypotheses;
    for (std::size_t second = 0; second < mistakes.size(); ++second)
        for (std::size_t first = 0; first < second; ++first)
            if (mistakes[first]->line != mistakes[second]->line)
                hypotheses.push_back(hypothesisOf(judge, {mistakes[first], mistakes[second]}));
    return hypotheses;
}

/// Replaces each variant by one for every set of directions with at most so many members, the largest first.
void spreadOver(std::vector<Variant>& variants, learn::DirectionSet learn::Rules::* member, std::size_t most) {
    const std::vector<Variant> plain = std::exchange(variants, {});
    for (std::size_t count = most; count >= 1; --count)
        for (unsigned long bits = 1; bits <= learn::kAllDirections.to_ulong(); ++bits)
            for (const Variant& variant : plain)
                if (learn::DirectionSet(bits).count() == count)
                    variants.emplace_back(variant).method.rules.*member = bits;
}

void addVariantsByDirection(const Judge& judge, Hypothesis& hypothesis) {
    std::vector<Variant>& variants = hypothesis.variants;
    const learn::Rules rules = variants.front().method.rules;
    const bool skips = rules.skippedDirections.any() || rules.skippedEdges.any();
    // With more variants, there would be too many to try and some would fit by chance.
    constexpr std::size_t kMaxVariants = 30;
    if (variants.size() > kMaxVariants && skips)
        std::erase_if(variants, [](const Variant& variant) {
            return variant.method.directions != kDirections || variant.choices.tieSeed != 0;
        });
    if (rules.skippedDirections.any())
        spreadOver(variants, &learn::Rules::skippedDirections, 2);
    if (rules.skippedEdges.any())
        spreadOver(variants, &learn::Rules::skippedEdges, 4);
    if (skips && judge.puzzle == PuzzleKind::Boxes) {
        const std::vector<Variant> both = variants;
        for (bool learn::Rules::* const kind : {&learn::Rules::skipsWalks, &learn::Rules::skipsPushes})
            for (const Variant& variant : both)
                variants.emplace_back(variant).method.rules.*kind = false;
    }
    // Of two misread rules, nobody could say which the directions are about.
    const auto misreads = [](const learn::Mistake* mistake) {
        const learn::Rules own = learn::withMistake({}, *mistake).rules;
        return own.misreadTilts() || own.targetBlocks || own.walksThroughBox;
    };
    if (!skips && variants.size() <= kMaxVariants && std::ranges::count_if(hypothesis.mistakes, misreads) == 1)
        spreadOver(variants, &learn::Rules::misreadOn, 4);
}

} // namespace

ParsedAnswer Variant::answer(const Judge& judge, learn::Imitator& board) const {
    return answerWithCost(judge, board.answer(method, choices));
}

bool Variant::explains(const Judge& judge, learn::Imitator& board, const ParsedAnswer& given) const {
    // Only misread rules give a path that cannot be played.
    if (given.hasBadPath && !method.rules.allowFalsePaths())
        return false;
    const std::optional<Cost> own = answer(judge, board).cost;
    if (own && !given.cost && sometimesKeepsTheLimit)
        return board.answer(method, choices).value_or(Cost()).depth > judge.depthLimit;
    if (!own || !given.cost)
        return own == given.cost;
    // A plain queue fixes only the moves, and a queue by pushes only the pushes: the other count depends on ties.
    return (method.order == learn::QueueOrder::Oldest || own->depth == given.cost->depth) &&
           (ignoresWalks || own->moves == given.cost->moves);
}

std::vector<Variant> sampleOfVariants(const Hypothesis& hypothesis) {
    std::vector<Variant> variants = hypothesis.variants;
    std::erase_if(variants, [](const Variant& variant) { return variant.method.stepsByPushes; });
    // One variant is enough to recognise these two, but which boards they fail depends on the order of the directions.
    if (variants.front().ignoresWalks || variants.front().method.order == learn::QueueOrder::Oldest)
        branchOnDirections(variants);
    constexpr std::size_t kAllTaken = 48;
    constexpr std::size_t kStrideAfter = 13;
    std::vector<Variant> sample;
    for (std::size_t index = 0; index < variants.size(); index += index < kAllTaken ? 1 : kStrideAfter)
        sample.push_back(variants[index]);
    std::ranges::copy_if(hypothesis.variants, std::back_inserter(sample), [&](const Variant& variant) {
        return variant.method.stepsByPushes && variant.choices.tieSeed == 0 && hypothesis.mistakes.size() == 1;
    });
    return sample;
}

Hypothesis hypothesisOf(const Judge& judge, const Mistakes& mistakes) {
    learn::Method method{.depthLimit = judge.depthLimit};
    for (const learn::Mistake* mistake : mistakes)
        mistake->change(method);
    const Variant first{.method = method, .ignoresWalks = method.order == learn::QueueOrder::FewestPushes};
    Hypothesis hypothesis{mistakes, {first}, method.visited == learn::Visited::BoxOnly};
    std::vector<Variant>& variants = hypothesis.variants;
    if (hypothesis.variesByBoard) {
        variants = withAnyTies(first, 40);
    } else if (method.visited != learn::Visited::WholeState || method.order == learn::QueueOrder::Newest ||
               method.givesUpAtALoss) {
        branchOnChoices(variants, method);
    }
    if (judge.puzzle == PuzzleKind::Boxes)
        addSearchesByPushes(hypothesis);
    branchOnRules(variants, method.rules);
    if (method.depthLimit - 1 == judge.depthLimit)
        branch(variants, [](Variant& variant) { variant.sometimesKeepsTheLimit = true; });
    return hypothesis;
}

std::vector<Hypothesis> singleHypotheses(const Judge& judge) {
    std::vector<Hypothesis> hypotheses;
    for (const learn::Mistake* mistake : mistakesOfLogic(judge))
        hypotheses.push_back(hypothesisOf(judge, {mistake}));
    return hypotheses;
}

std::vector<Hypothesis> pairedHypotheses(const Judge& judge) {
    return pairsOf(judge, mistakesOfLogic(judge));
}

Suspects::Suspects(const Judge& judge) {
    Mistakes mistakes = mistakesOfLogic(judge);
    if (judge.takesClassicBoards()) {
        mistakes.insert(mistakes.end(), {&kDirectionMissingMistake, &kEdgeSkippedMistake});
        if (judge.puzzle == PuzzleKind::Boxes)
            mistakes.push_back(&kThroughBoxMistake);
        else
            mistakes.insert(mistakes.end(), {&kBlueDropIgnoredMistake, &kBlueIgnoredMistake});
    }
    for (const learn::Mistake* mistake : mistakes)
        singles.push_back(hypothesisOf(judge, {mistake}));
    pairs = pairsOf(judge, mistakes);
    // With red alone, no other mistake about blue or about the visited set could show.
    std::erase_if(pairs, [](const Hypothesis& pair) {
        return pair.mistakes.back() == &kBlueIgnoredMistake && pair.mistakes.front()->line != learn::Line::Limit;
    });
    for (std::vector<Hypothesis>* hypotheses : {&singles, &pairs})
        for (Hypothesis& hypothesis : *hypotheses)
            addVariantsByDirection(judge, hypothesis);
}

} // namespace tiltbox
