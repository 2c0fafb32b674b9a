#include "fuzz/properties.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    if (!tiltbox::fuzz::pathsHold(QByteArray(data, static_cast<qsizetype>(size))))
        std::abort();
    return 0;
}
