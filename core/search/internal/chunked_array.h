// A growing array of records of `width` plain values each. Unlike a vector it never copies to grow, so a search
// can use nearly all of its memory limit and never pauses, and records stay where they are.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <memory_resource>
#include <type_traits>
#include <vector>

namespace tiltbox {

inline void prefetchMemory([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

template <typename T>
class ChunkedArray {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    explicit ChunkedArray(std::pmr::memory_resource* memory, std::size_t width = 1)
        : m_chunks(memory),
          m_width(width),
          m_shift(std::bit_width(std::max<std::size_t>(1, kChunkBytes / (width * sizeof(T)))) - 1) {}
    ChunkedArray(const ChunkedArray&) = delete;
    ChunkedArray& operator=(const ChunkedArray&) = delete;
    ~ChunkedArray() {
        for (T* chunk : m_chunks)
            m_chunks.get_allocator().deallocate_object(chunk, m_width << m_shift);
    }

    std::size_t size() const { return m_size; }
    T* record(std::size_t index) const {
        return m_chunks[index >> m_shift] + (index & ((std::size_t{1} << m_shift) - 1)) * m_width;
    }
    T& operator[](std::size_t index) const { return *record(index); }

    void prefetch(std::size_t index) const { prefetchMemory(record(index)); }

    /// The new record is not initialised.
    T* appendRecord() {
        if ((m_size >> m_shift) == m_chunks.size()) {
            if (m_chunks.size() == m_chunks.capacity())
                m_chunks.reserve(2 * m_chunks.size() + 1);
            m_chunks.push_back(m_chunks.get_allocator().template allocate_object<T>(m_width << m_shift));
        }
        return record(m_size++);
    }
    void append(const T& value) { *appendRecord() = value; }

private:
    static constexpr std::size_t kChunkBytes = std::size_t{1} << 15;

    std::pmr::vector<T*> m_chunks;
    std::size_t m_width;
    std::size_t m_shift;
    std::size_t m_size = 0;
};

} // namespace tiltbox
