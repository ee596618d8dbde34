// The kernel that sieve.hpp describes.
//
// paths.cpp includes this file once for each instruction set, so it has no guard.

HWY_BEFORE_NAMESPACE();
namespace windoku::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Words = hn::CappedTag<std::uint32_t, kWidestVector>;
using Vector = hn::Vec<Words>;

// A CellSet in a vector register, where an operator takes one instruction. Its words are the slices.
using Cells = std::uint32_t __attribute__((vector_size(sizeof(CellSet))));
static_assert(std::endian::native == std::endian::little);

HWY_INLINE Cells cells_of(const CellSet& set) { return std::bit_cast<Cells>(set); }

HWY_INLINE bool meet(Cells one, Cells other) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
  return _mm_testz_si128(std::bit_cast<__m128i>(one), std::bit_cast<__m128i>(other)) == 0;
#else
  return !std::bit_cast<CellSet>(one & other).empty();
#endif
}

#if HWY_TARGET == HWY_SCALAR
HWY_INLINE void store_unions(Vector low, Vector middle, Vector high, std::uint32_t* words) {
  words[0] = hn::GetLane(low);
  words[1] = hn::GetLane(middle);
  words[2] = hn::GetLane(high);
  words[3] = 0;
}
#else
template <typename Tag>
HWY_INLINE auto or_of_blocks(Tag /*tag*/, hn::Vec<Tag> lanes) {
  if constexpr (hn::MaxLanes(Tag()) > 4) {
    const hn::Half<Tag> half;
    return or_of_blocks(half, hn::Or(hn::LowerHalf(half, lanes), hn::UpperHalf(half, lanes)));
  } else {
    return lanes;
  }
}

template <typename Tag>
HWY_INLINE hn::Vec<Tag> fold(Tag tag, hn::Vec<Tag> first, hn::Vec<Tag> second) {
  return hn::Or(hn::InterleaveLower(tag, first, second), hn::InterleaveUpper(tag, first, second));
}

// ORs the lanes of each vector into one word. Folding the three together costs little more than one alone.
HWY_INLINE void store_unions(Vector low, Vector middle, Vector high, std::uint32_t* words) {
  const Words tag;
  const Vector folded = fold(tag, fold(tag, low, high), fold(tag, middle, hn::Zero(tag)));
  hn::StoreU(or_of_blocks(tag, folded), hn::FixedTag<std::uint32_t, 4>(), words);
}
#endif

HWY_INLINE Cells union_of(Vector low, Vector middle, Vector high) {
  std::array<std::uint32_t, 4> words;
  store_unions(low, middle, high, words.data());
  return std::bit_cast<Cells>(words);
}

// The order of lanes that brings the kept ones to the front. Finding it once and permuting three times is
// quicker than compressing each slice.
#if HWY_TARGET == HWY_AVX2
// Highway's Compress rebuilds such a table on the stack at each call when GCC compiles it for AVX2.
alignas(32) constexpr auto kOrders = [] {
  std::array<std::array<std::uint32_t, 8>, 256> orders{};
  for (unsigned mask = 0; mask < orders.size(); ++mask) {
    for (unsigned rest = mask, to = 0; rest != 0; rest &= rest - 1)
      orders[mask][to++] = std::countr_zero(rest);
  }
  return orders;
}();

HWY_INLINE Vector kept_first(hn::Mask<Words> kept) {
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(Words(), kept, bits.data());
  return hn::Load(Words(), kOrders[bits[0]].data());
}
#elif HWY_TARGET == HWY_WASM
// Highway 1.0 moves single bytes there, and counts them so too. This order is one of bytes, for a swizzle.
alignas(16) constexpr auto kOrders = [] {
  std::array<std::array<std::uint32_t, 4>, 16> orders{};
  for (unsigned mask = 0; mask < orders.size(); ++mask) {
    for (unsigned rest = mask, to = 0; rest != 0; rest &= rest - 1)
      orders[mask][to++] = 0x03020100 + 0x04040404 * std::countr_zero(rest);
  }
  return orders;
}();

HWY_INLINE Vector kept_first(hn::Mask<Words> kept) {
  return hn::Load(Words(), kOrders[wasm_i32x4_bitmask(kept.raw)].data());
}
#else
HWY_INLINE Vector kept_first(hn::Mask<Words> kept) { return hn::Compress(hn::Iota(Words(), 0), kept); }
#endif

#if HWY_TARGET == HWY_WASM
HWY_INLINE Vector reordered(Vector lanes, Vector order) { return {wasm_i8x16_swizzle(lanes.raw, order.raw)}; }
HWY_INLINE std::size_t count_of(hn::Mask<Words> kept) { return std::popcount(wasm_i32x4_bitmask(kept.raw)); }
#else
HWY_INLINE Vector reordered(Vector lanes, Vector order) {
  return hn::TableLookupLanes(lanes, hn::IndicesFromVec(Words(), order));
}
HWY_INLINE std::size_t count_of(hn::Mask<Words> kept) { return hn::CountTrue(Words(), kept); }
#endif

// The work on one of the three slices.
template <int Index>
class Slice {
 public:
  HWY_INLINE Slice(Slices slices, Cells required, Cells forbidden)
      : words_(slices.words + Index * slices.stride),
        required_(broadcast(required)),
        watched_(broadcast(required | forbidden)) {}

  HWY_INLINE void load(std::size_t from) { loaded_ = hn::LoadU(Words(), words_ + from); }

  /// A lane of the result is zero if this slice has nothing against its layout.
  [[nodiscard]] HWY_INLINE Vector objections() const {
    return hn::Xor(hn::And(loaded_, watched_), required_);
  }

  HWY_INLINE void store(Vector order, std::size_t to) {
    hn::StoreU(reordered(loaded_, order), Words(), words_ + to);
  }

  HWY_INLINE void note(Vector lanes) {
    taken_ = hn::OrAnd(taken_, lanes, loaded_);
    missed_ = hn::Or(missed_, hn::AndNot(loaded_, lanes));
  }

  [[nodiscard]] HWY_INLINE Vector taken() const { return taken_; }
  [[nodiscard]] HWY_INLINE Vector missed() const { return missed_; }

 private:
  static HWY_INLINE Vector broadcast(Cells cells) { return hn::Set(Words(), cells[Index]); }

  std::uint32_t* words_;
  Vector required_;
  Vector watched_;
  Vector loaded_ = hn::Zero(Words());
  Vector taken_ = hn::Zero(Words());
  Vector missed_ = hn::Zero(Words());
};

constexpr std::size_t kLongList = 40;

// One vector of layouts at a time, in all three slices.
struct Sifter {
  Slice<0> low;
  Slice<1> middle;
  Slice<2> high;

  HWY_INLINE void load(std::size_t from) {
    low.load(from);
    middle.load(from);
    high.load(from);
  }

  [[nodiscard]] HWY_INLINE hn::Mask<Words> passing() const {
    return hn::Eq(hn::Or3(low.objections(), middle.objections(), high.objections()), hn::Zero(Words()));
  }

  /// Returns the place after them.
  HWY_INLINE std::size_t store(hn::Mask<Words> kept, std::size_t to) {
    const Vector order = kept_first(kept);
    low.store(order, to);
    middle.store(order, to);
    high.store(order, to);
    return to + count_of(kept);
  }

  /// Counts them towards what the list's layouts have between them.
  HWY_INLINE void note(Vector lanes) {
    low.note(lanes);
    middle.note(lanes);
    high.note(lanes);
  }
};

// From a table, since FirstN takes twice the instructions. Requires `count` <= kLongList.
HWY_INLINE Vector first_lanes(std::size_t count) {
  static constexpr auto kEdge = [] {
    std::array<std::uint32_t, kLongList + kWidestVector> words{};
    for (std::size_t at = 0; at < kLongList; ++at) words[at] = ~0U;
    return words;
  }();
  return hn::LoadU(Words(), &kEdge[kLongList - count]);
}

HWY_INLINE void sift(Slices slices, LayoutList& list, std::uint32_t destination, Cells required,
                     Cells forbidden) {
  constexpr std::size_t kLanes = hn::MaxLanes(Words());
  Sifter sifter{{slices, required, forbidden}, {slices, required, forbidden}, {slices, required, forbidden}};
  const std::size_t end = list.first + list.size;
  std::size_t from = list.first;
  std::size_t to = destination;
  // Of a long list few are kept, so it pays to take note of those alone, afterwards.
  if (list.size >= kLongList) {
    for (; from + kLanes < end; from += kLanes) {
      sifter.load(from);
      to = sifter.store(sifter.passing(), to);
    }
    std::size_t kept = destination;
    for (; kept + kLanes <= to; kept += kLanes) {
      sifter.load(kept);
      sifter.note(hn::Set(Words(), ~0U));
    }
    sifter.load(kept);
    sifter.note(first_lanes(to - kept));
  }
  for (; from < end; from += kLanes) {
    sifter.load(from);
    const auto kept = hn::And(hn::MaskFromVec(first_lanes(end - from)), sifter.passing());
    sifter.note(hn::VecFromMask(Words(), kept));
    to = sifter.store(kept, to);
  }
  const Cells taken = union_of(sifter.low.taken(), sifter.middle.taken(), sifter.high.taken());
  const Cells missed = union_of(sifter.low.missed(), sifter.middle.missed(), sifter.high.missed());
  list.in_some = std::bit_cast<CellSet>(taken);
  list.in_all = std::bit_cast<CellSet>(cells_of(CellSet::all()) & ~missed);
  list.first = destination;
  list.size = static_cast<std::uint32_t>(to - destination);
}

inline void sieve(Slices slices, LayoutList& list, std::uint32_t destination, const CellSet& required,
                  const CellSet& forbidden) {
  sift(slices, list, destination, cells_of(required), cells_of(forbidden));
}

// Most lists are so short that a call would cost as much as the sifting, so this has the sieve inside it.
HWY_INLINE bool narrow(Layouts& layouts, LayoutList& list, Cells required, Cells forbidden, Frame& frame) {
  if (layouts.is_unsifted(list))
    return layouts.narrow(list, std::bit_cast<CellSet>(required), std::bit_cast<CellSet>(forbidden), frame);
  const std::uint32_t destination = layouts.destination_for(list, frame);
  sift(layouts.slices(), list, destination, required, forbidden);
  return Layouts::claim(list, frame);
}

// No cell is ever in all the layouts of two digits: between calls every fixed cell is struck from the other
// lists, and within one each list is sifted by the fixed cells found so far.
inline bool propagate(Layouts& layouts, SearchNode& node) {
  while (true) {
    Cells fixed{};
    Cells once{};
    Cells twice{};
#pragma GCC unroll 9
    for (const LayoutList& list : node.lists) {
      twice |= once & cells_of(list.in_some);
      once |= cells_of(list.in_some);
      fixed |= cells_of(list.in_all);
    }
    if (meet(~once, cells_of(CellSet::all()))) return false;
    const Cells lone = once & ~twice & ~fixed;

    // Gathering the digits first spares a hard-to-predict branch for each.
    unsigned stale = 0;
#pragma GCC unroll 9
    for (int index = kSide - 1; index >= 0; --index) {
      const LayoutList& list = node.lists[index];
      stale = 2 * stale +
              static_cast<unsigned>(meet(cells_of(list.in_some) & ~cells_of(list.in_all), fixed | lone));
    }
    if (stale == 0) return true;
    for (; stale != 0; stale &= stale - 1) {
      LayoutList& list = node.lists[std::countr_zero(stale)];
      if (!narrow(layouts, list, cells_of(list.in_some) & lone, fixed & ~cells_of(list.in_all), node.frame))
        return false;
      fixed |= cells_of(list.in_all);
    }
  }
}

}  // namespace windoku::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
