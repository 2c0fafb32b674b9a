// What each system's handler of Ctrl+C calls.
#pragma once

namespace tiltbox::platform {

/// Makes `wasInterrupted` true. False if the program should rather end at once. A signal handler may call it.
bool noteInterrupt();

} // namespace tiltbox::platform
