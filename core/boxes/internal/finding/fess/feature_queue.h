// The open moves of a search, in buckets by the features of the position that each starts from.
//
// `pop` takes from each bucket in turn. So no one kind of position can have all the time, however many of them there
// are, and a position of a new kind is soon expanded. Within a bucket the least item comes first.
#pragma once

#include "search/internal/search_run.h"

#include <map>

namespace tiltbox::boxes {

template <typename Item>
class FeatureQueue {
public:
    using Features = std::uint64_t;

    explicit FeatureQueue(std::pmr::memory_resource* memory) : m_buckets(memory) {}

    bool isEmpty() const { return m_buckets.empty(); }

    void push(Features features, const Item& item) { m_buckets[features].push(item); }

    Item pop() {
        auto bucket = m_buckets.lower_bound(m_nextBucket);
        if (bucket == m_buckets.end())
            bucket = m_buckets.begin();
        m_nextBucket = bucket->first + 1;
        return popFrom(bucket);
    }
    /// Out of turn, from the bucket with the least features.
    Item popBest() { return popFrom(m_buckets.begin()); }
    /// The next `pop` takes from the same bucket as the last.
    void repeatTurn() { --m_nextBucket; }

private:
    using Buckets = std::pmr::map<Features, MinHeap<Item>>;

    Item popFrom(typename Buckets::iterator bucket) {
        const Item item = bucket->second.top();
        bucket->second.pop();
        if (bucket->second.empty())
            m_buckets.erase(bucket);
        return item;
    }

    Buckets m_buckets;
    Features m_nextBucket = 0;
};

} // namespace tiltbox::boxes
