// A line of 16 labels in as many vectors as the instruction set needs. Highway includes this file once for
// each of those.
#if defined(WAYFIELD_LINE_VECTORS) == defined(HWY_TARGET_TOGGLE)
#ifdef WAYFIELD_LINE_VECTORS
#undef WAYFIELD_LINE_VECTORS
#else
#define WAYFIELD_LINE_VECTORS
#endif

#include <hwy/highway.h>

#include "support/lanes-inl.hpp"
#include "tiles/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<Ticks, 8> ticks_tag{};
using Part = hn::Vec<decltype(ticks_tag)>;
inline constexpr std::size_t part_width = hn::MaxLanes(ticks_tag);
inline constexpr std::size_t part_count = tile_side / part_width;

struct Vectors {
    /// From `make(index)` for each part.
    template <class Make>
    static HWY_INLINE Vectors of(const Make& make) {
        Vectors made;
        HWY_UNROLL(8)
        for (std::size_t part = 0; part < part_count; ++part) made.parts[part] = make(part);
        return made;
    }
    static HWY_INLINE Vectors all(Ticks value) {
        return of([&](std::size_t /*part*/) HWY_ATTR { return hn::Set(ticks_tag, value); });
    }
    static HWY_INLINE Vectors load(const Line& line) {
        return of([&](std::size_t part) HWY_ATTR { return hn::Load(ticks_tag, &line[part * part_width]); });
    }
    HWY_INLINE void store(Line& line) const {
        HWY_UNROLL(8)
        for (std::size_t part = 0; part < part_count; ++part)
            hn::Store(parts[part], ticks_tag, &line[part * part_width]);
    }
    HWY_INLINE Part operator[](std::size_t part) const { return parts[part]; }

    std::array<Part, part_count> parts;
};

HWY_INLINE Vectors operator+(const Vectors& a, const Vectors& b) {
    return Vectors::of([&](std::size_t part) HWY_ATTR { return hn::Add(a[part], b[part]); });
}
HWY_INLINE Vectors operator-(const Vectors& a, const Vectors& b) {
    return Vectors::of([&](std::size_t part) HWY_ATTR { return hn::Sub(a[part], b[part]); });
}
HWY_INLINE Vectors lesser(const Vectors& a, const Vectors& b) {
    return Vectors::of([&](std::size_t part) HWY_ATTR { return lesser_lanes(a[part], b[part]); });
}
/// As `lesser`, with the precondition of `cheaper_lanes`.
HWY_INLINE Vectors cheaper(const Vectors& a, const Vectors& b) {
    return Vectors::of([&](std::size_t part) HWY_ATTR { return cheaper_lanes(a[part], b[part]); });
}
HWY_INLINE Vectors greater(const Vectors& a, const Vectors& b) {
    return Vectors::of([&](std::size_t part) HWY_ATTR { return greater_lanes(a[part], b[part]); });
}

/// Precondition: no value is negative.
HWY_INLINE Vectors share_of(const Vectors& values, Leeway leeway) {
    const hn::RebindToUnsigned<std::remove_const_t<decltype(ticks_tag)>> bits;
    return Vectors::of([&](std::size_t part) HWY_ATTR {
        return hn::BitCast(ticks_tag, hn::ShiftRightSame(hn::BitCast(bits, values[part]), leeway));
    });
}

HWY_INLINE bool differ(const Vectors& a, const Vectors& b) {
    Part bits = hn::Xor(a[0], b[0]);
    for (std::size_t part = 1; part < part_count; ++part) bits = hn::Or(bits, hn::Xor(a[part], b[part]));
    return !hn::AllTrue(ticks_tag, hn::Eq(bits, hn::Zero(ticks_tag)));
}

HWY_INLINE Ticks least(const Vectors& values) {
    Part lowest = values[0];
    for (std::size_t part = 1; part < part_count; ++part) lowest = lesser_lanes(lowest, values[part]);
    return hn::GetLane(hn::MinOfLanes(ticks_tag, lowest));
}

/// A bit for each lane in which `a` is less.
HWY_INLINE unsigned lanes_below(const Vectors& a, const Vectors& b) {
    unsigned lanes = 0;
    for (std::size_t part = 0; part < part_count; ++part) {
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(ticks_tag, hn::Lt(a[part], b[part]), bits.data());
        lanes |= unsigned{bits[0]} << (part * part_width);
    }
    return lanes;
}

/// The values in the lanes whose bit is set, and `other` elsewhere.
HWY_INLINE Vectors in_lanes(unsigned lanes, const Vectors& values, Ticks other) {
    return Vectors::of([&](std::size_t part) HWY_ATTR {
        const std::array<std::uint8_t, 8> bits{static_cast<std::uint8_t>(lanes >> (part * part_width))};
        return hn::IfThenElse(hn::LoadMaskBits(ticks_tag, bits.data()), values[part],
                              hn::Set(ticks_tag, other));
    });
}

HWY_INLINE Part permuted(Part values, Part lanes) {
    return hn::TableLookupLanes(values, hn::IndicesFromVec(ticks_tag, lanes));
}

/// Lane i gets lane i + step, or that of the part's end if there is none.
HWY_INLINE Part clamped_shift(Part values, Ticks step) {
#if HWY_TARGET == HWY_WASM
    // There are two lanes, and the compiler would work out a table's indices at run time.
    return step < 0 ? hn::Broadcast<0>(values) : hn::Broadcast<1>(values);
#else
    const Part last = hn::Set(ticks_tag, Ticks{part_width} - 1);
    return permuted(values, hn::Min(hn::Max(hn::Iota(ticks_tag, step), hn::Zero(ticks_tag)), last));
#endif
}

/// Whether lane i + step lies within the part.
HWY_INLINE auto has_lane(Ticks step) {
    const Part lanes = hn::Iota(ticks_tag, step);
    return step < 0 ? hn::Gt(lanes, hn::Set(ticks_tag, -1))
                    : hn::Lt(lanes, hn::Set(ticks_tag, Ticks{part_width}));
}

/// Lane i gets lane i + step, round the ends. The step is -1, 0 or 1.
template <int step>
HWY_INLINE Vectors rotated(const Vectors& values) {
    if constexpr (step == 0) return values;
#if HWY_TARGET == HWY_WASM
    return Vectors::of([&](std::size_t part) HWY_ATTR {
        const std::size_t first = part + (step < 0 ? part_count - 1 : 0);
        return hn::ConcatLowerUpper(ticks_tag, values[(first + 1) % part_count], values[first % part_count]);
    });
#else
    const Part lanes = hn::And(hn::Iota(ticks_tag, step), hn::Set(ticks_tag, Ticks{part_width} - 1));
    const Vectors within =
        Vectors::of([&](std::size_t part) HWY_ATTR { return permuted(values[part], lanes); });
    return Vectors::of([&](std::size_t part) HWY_ATTR {
        return hn::IfThenElse(has_lane(step), within[part],
                              within[(part + (step < 0 ? part_count - 1 : 1)) % part_count]);
    });
#endif
}

enum class Running : bool { sum, least };

/// Each lane gets the sum, or the least, of itself and all lanes on one side: -1 for the left, 1 for the
/// right. The least has the precondition of `cheaper_lanes`.
template <Running kind, int side>
HWY_INLINE Vectors running(const Vectors& values) {
    Vectors result = Vectors::of([&](std::size_t part) HWY_ATTR {
        Part own = values[part];
        HWY_UNROLL(8)
        for (Ticks reach = 1; reach < Ticks{part_width}; reach *= 2) {
            const Part other = clamped_shift(own, side * reach);
            own = kind == Running::least ? cheaper_lanes(own, other)
                                         : hn::Add(own, hn::IfThenElseZero(has_lane(side * reach), other));
        }
        return own;
    });
    HWY_UNROLL(8)
    for (std::size_t done = 1; done < part_count; ++done) {
        Part& own = result.parts[side < 0 ? done : part_count - 1 - done];
        const Part carry =
            clamped_shift(result[side < 0 ? done - 1 : part_count - done], -side * Ticks{part_width});
        own = kind == Running::least ? cheaper_lanes(own, carry) : hn::Add(own, carry);
    }
    return result;
}

}  // namespace wayfield::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
