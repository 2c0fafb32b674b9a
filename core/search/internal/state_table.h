// Numbers distinct states 0, 1, 2... in order of arrival. A state is a key of a fixed number of words.
//
// A general hash set would not do: keys have a width known only at run time, and growing a table of a hundred
// million entries has to stay interruptible.
#pragma once

#include "search/internal/chunked_array.h"
#include "search/internal/search_run.h"

#include <cstdint>

namespace tiltbox {

class StateTable {
public:
    using Word = std::uint32_t;
    using Id = std::uint32_t;
    static constexpr Id kAbsent = ~Id{0};

    struct Entry {
        Id id;
        bool isNew;
    };

    StateTable(SearchRun& run, std::size_t width);

    std::size_t size() const { return m_keys.size(); }
    std::size_t bytes() const { return (m_slots.size() + size() * m_width) * sizeof(Word); }
    const Word* key(Id id) const { return m_keys.record(id); }

    Entry insert(const Word* key);
    Id find(const Word* key) const;
    /// These start to fetch what a look-up of `key` will need: first its slot, then the key that the slot points to.
    /// The second gives the id that the look-up is likely to find.
    void prefetchSlot(const Word* key) const;
    Id prefetchKey(const Word* key) const;

private:
    std::uint64_t hashOf(const Word* key) const;
    /// The slot that holds `key`, or the empty one where it belongs.
    std::size_t slotOf(const Word* key, std::uint64_t hash) const;
    Word slotValue(Id id, std::uint64_t hash) const { return (static_cast<Word>(hash >> 32) & ~m_mask) | (id + 1); }
    void grow();

    SearchRun& m_run;
    std::size_t m_width;
    ChunkedArray<Word> m_keys;
    /// 0, or id + 1 in the bits of `m_mask` and part of the hash in the rest, which spares most key comparisons.
    std::pmr::vector<Word> m_slots;
    Word m_mask = 255;
};

} // namespace tiltbox
