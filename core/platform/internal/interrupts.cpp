#include "platform/internal/interrupts.h"

#include "platform/platform.h"

#include <atomic>
#include <ctime>

namespace tiltbox::platform {
namespace {

/// 0 until then.
std::atomic<std::time_t> interruptedAt = 0;

} // namespace

bool noteInterrupt() {
    // `timeout` and terminals send several at once. One that comes seconds later means that we have not ended.
    const std::time_t now = std::time(nullptr);
    std::time_t first = 0;
    return interruptedAt.compare_exchange_strong(first, now) || now - first < 3;
}

bool wasInterrupted() {
    return interruptedAt != 0;
}

} // namespace tiltbox::platform
