// A row of bits in vector registers. Only kernel.cpp includes this, once for each instruction set, so it has
// no include guard.

#include <hwy/highway.h>

#include <bit>

#include "windoku/generator/sweep/kernel.hpp"

HWY_BEFORE_NAMESPACE();
namespace windoku::sweep::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
inline constexpr int kWords = kTwinsInBlock / 64;
using Words = hn::CappedTag<std::uint64_t, kWords>;
using Vector = hn::Vec<Words>;
inline constexpr std::size_t kLanes = hn::MaxLanes(Words());

struct Row {
  std::array<Vector, kWords / kLanes> vectors;
};

template <typename Make>
HWY_INLINE Row row_from(Make make) {
  Row row;
#pragma GCC unroll 4
  for (std::size_t at = 0; at < row.vectors.size(); ++at) row.vectors[at] = make(at);
  return row;
}

HWY_INLINE Row operator&(Row one, Row other) {
  return row_from([&](std::size_t at) HWY_ATTR { return one.vectors[at] & other.vectors[at]; });
}
HWY_INLINE Row operator|(Row one, Row other) {
  return row_from([&](std::size_t at) HWY_ATTR { return one.vectors[at] | other.vectors[at]; });
}
HWY_INLINE Row operator^(Row one, Row other) {
  return row_from([&](std::size_t at) HWY_ATTR { return one.vectors[at] ^ other.vectors[at]; });
}
HWY_INLINE Row operator~(Row row) {
  return row_from([&](std::size_t at) HWY_ATTR { return hn::Not(row.vectors[at]); });
}
HWY_INLINE Row no_twin() {
  return row_from([](std::size_t /*at*/) HWY_ATTR { return hn::Zero(Words()); });
}
HWY_INLINE Row load(const Bits& bits) {
  return row_from([&](std::size_t at) HWY_ATTR { return hn::Load(Words(), &bits.words[at * kLanes]); });
}
HWY_INLINE void store(Row row, Bits& bits) {
  for (std::size_t at = 0; at < row.vectors.size(); ++at)
    hn::Store(row.vectors[at], Words(), &bits.words[at * kLanes]);
}

// What AVX2 does in a few instructions that Highway has no name for.
#if HWY_TARGET == HWY_AVX2
HWY_INLINE bool is_empty(Row row) { return _mm256_testz_si256(row.vectors[0].raw, row.vectors[0].raw) != 0; }

// A pack halves the width of each lane, and saturates, so that only 0 becomes 0.
HWY_INLINE unsigned empty_ones(const std::array<Row, 8>& rows) {
  const auto two = [&](int at) HWY_ATTR {
    return _mm256_packs_epi32(rows[at].vectors[0].raw, rows[at + 1].vectors[0].raw);
  };
  const __m256i low = _mm256_packs_epi16(two(0), two(2));
  const __m256i high = _mm256_packs_epi16(two(4), two(6));
  const __m256i all = _mm256_permute2x128_si256(low, high, 0x21) | _mm256_blend_epi32(low, high, 0xf0);
  return _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(all, _mm256_setzero_si256())));
}

HWY_INLINE std::uint64_t squeezed(std::uint64_t word, std::uint64_t kept) { return _pext_u64(word, kept); }
#else
HWY_INLINE bool is_empty(Row row) {
  Vector any = hn::Zero(Words());
  for (const Vector vector : row.vectors) any = any | vector;
  return hn::AllTrue(Words(), hn::Eq(any, hn::Zero(Words())));
}

// A bit for each row.
HWY_INLINE unsigned empty_ones(const std::array<Row, 8>& rows) {
  unsigned bits = 0;
  for (std::size_t at = 0; at < rows.size(); ++at) bits |= static_cast<unsigned>(is_empty(rows[at])) << at;
  return bits;
}

// The bits of `word` that `kept` marks, moved together.
HWY_INLINE std::uint64_t squeezed(std::uint64_t word, std::uint64_t kept) {
  std::uint64_t bits = 0;
  for (int to = 0; kept != 0; kept &= kept - 1) bits |= (word >> std::countr_zero(kept) & 1) << to++;
  return bits;
}
#endif

}  // namespace windoku::sweep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
