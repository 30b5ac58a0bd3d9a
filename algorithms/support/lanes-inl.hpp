// The lesser and greater of whole numbers, lane by lane. WebAssembly has no such instruction for 64 bits, and
// Highway would take the vectors apart. Highway includes this file once for each instruction set.
#if defined(WAYFIELD_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef WAYFIELD_LANES
#undef WAYFIELD_LANES
#else
#define WAYFIELD_LANES
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace wayfield::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class V>
inline constexpr bool lacks_extremes = HWY_TARGET == HWY_WASM && sizeof(hn::TFromV<V>) == 8;

template <class V>
HWY_INLINE V lesser_lanes(V a, V b) {
    if constexpr (lacks_extremes<V>) return hn::IfThenElse(hn::Lt(a, b), a, b);
    return hn::Min(a, b);
}

template <class V>
HWY_INLINE V greater_lanes(V a, V b) {
    if constexpr (lacks_extremes<V>) return hn::IfThenElse(hn::Lt(a, b), b, a);
    return hn::Max(a, b);
}

/// Precondition: no lane is negative, and those of `a` are below 2^63 - 2^52. The bits of such numbers are in
/// the same order when they are read as doubles, for which there is an instruction. It keeps `a` against a
/// NaN.
template <class V>
HWY_INLINE V cheaper_lanes(V a, V b) {
#if HWY_TARGET == HWY_WASM
    if constexpr (lacks_extremes<V>) return V{wasm_f64x2_pmin(a.raw, b.raw)};
#endif
    return hn::Min(a, b);
}

}  // namespace wayfield::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
