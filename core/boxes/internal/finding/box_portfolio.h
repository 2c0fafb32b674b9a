// The searches that look for a solution of several boxes while the exact search works on its proof.
#pragma once

#include "boxes/internal/floor/warehouse.h"
#include "search/internal/anytime/portfolio_policy.h"

namespace tiltbox::boxes {

class BoxPortfolio final : public PortfolioPolicy {
public:
    explicit BoxPortfolio(const Warehouse& warehouse);

    std::vector<Portfolio::Member> members(Incumbent& incumbent, SearchRun& run) const override;
    double share(const Progress& progress) const override;
    std::optional<int> parity() const override;

private:
    const Warehouse& m_warehouse;
    bool m_isSmall;
};

} // namespace tiltbox::boxes
