// A build with Highway's headers alone has one instruction set, and nothing to choose it with.
#pragma once

#include <hwy/targets.h>

#include <cstdint>
#include <vector>

namespace wayfield::test {

/// Those that this processor can run.
inline std::vector<std::int64_t> instruction_sets() {
#ifdef HWY_COMPILE_ONLY_STATIC
    return {HWY_STATIC_TARGET};
#else
    return hwy::SupportedAndGeneratedTargets();
#endif
}

/// 0 returns to the best one.
inline void use_instruction_set([[maybe_unused]] std::int64_t target) {
#ifndef HWY_COMPILE_ONLY_STATIC
    hwy::SetSupportedTargetsForTest(target);
#endif
}

}  // namespace wayfield::test
