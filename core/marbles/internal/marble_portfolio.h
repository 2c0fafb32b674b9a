// The search that looks for a solution of a marble board while the exact search works on its proof.
#pragma once

#include "board/board.h"
#include "search/internal/anytime/portfolio_policy.h"

namespace tiltbox::marbles {

class MarblePortfolio final : public PortfolioPolicy {
public:
    explicit MarblePortfolio(const Board& board) : m_board(board) {}

    std::vector<Portfolio::Member> members(Incumbent& incumbent, SearchRun& run) const override;
    double share(const Progress& progress) const override;
    std::uint64_t headStart() const override;

private:
    const Board& m_board;
};

} // namespace tiltbox::marbles
