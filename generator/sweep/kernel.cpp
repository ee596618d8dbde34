#include "windoku/generator/sweep/kernel.hpp"

#include <algorithm>
#include <bit>

#include "windoku/solver/vector/sieve.hpp"

// Highway compiles this file once for each instruction set.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_DL)
#if defined(__aarch64__) && !defined(HWY_COMPILE_ONLY_STATIC)
#define HWY_COMPILE_ONLY_STATIC  // an SVE vector has no size, so it cannot be in an array
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "windoku/generator/sweep/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace windoku::sweep::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Words = hn::CappedTag<std::uint64_t, kTwinsInBlock / 64>;
using Vector = hn::Vec<Words>;
constexpr int kLanes = hn::MaxLanes(Words());
constexpr int kWords = kTwinsInBlock / 64;

// A row takes several vectors. `at` is the word at which one starts.
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define WINDOKU_FOR_EACH_VECTOR(at) _Pragma("GCC unroll 8") for (int at = 0; at < kWords; at += kLanes)

HWY_INLINE Vector load(const Bits& bits, int at) { return hn::Load(Words(), &bits.words[at]); }
HWY_INLINE void store(Vector vector, Bits& bits, int at) { hn::Store(vector, Words(), &bits.words[at]); }
HWY_INLINE bool is_zero(Vector vector) { return hn::AllTrue(Words(), hn::Eq(vector, hn::Zero(Words()))); }

HWY_INLINE Vector not_zero(const Labels& labels, int at) {
  return load(labels[0], at) | load(labels[1], at) | load(labels[2], at) | load(labels[3], at);
}

HWY_INLINE Vector differ(const Labels& one, const Labels& other, int at) {
  return (load(one[0], at) ^ load(other[0], at)) | (load(one[1], at) ^ load(other[1], at)) |
         (load(one[2], at) ^ load(other[2], at)) | (load(one[3], at) ^ load(other[3], at));
}

struct Singles {
  std::array<Cell, kSide> cells;
  int size = 0;

  HWY_INLINE explicit Singles(CellSet set) {
    for (const Cell cell : set) cells[size++] = cell;
  }

  // Those of `twins` in which `labels` differ from the first `count` singles'.
  [[nodiscard]] HWY_INLINE Vector apart(Vector twins, const Block& block, const Labels& labels, int count,
                                        int at) const {
#pragma GCC unroll 4
    for (int other = 0; other < count; ++other) twins &= differ(labels, block[cells[other].index()], at);
    return twins;
  }

  [[nodiscard]] HWY_INLINE Vector fitting(const Block& block, int count, int at) const {
    Vector twins = hn::Set(Words(), ~std::uint64_t{0});
#pragma GCC unroll 4
    for (int one = 0; one < count; ++one) {
      const Labels& labels = block[cells[one].index()];
      twins = apart(twins & not_zero(labels, at), block, labels, one, at);
    }
    return twins;
  }
};

HWY_INLINE bool any_fits(std::span<const Block> blocks, const Singles& singles, int size) {
  for (const Block& block : blocks) {
    Vector any = hn::Zero(Words());
    WINDOKU_FOR_EACH_VECTOR(at) any |= singles.fitting(block, size, at);
    if (!is_zero(any)) return true;
  }
  return false;
}

// Nearly all calls are for four singles, and knowing so lets the compiler unroll the loops.
bool covers(std::span<const Block> blocks, CellSet cells) {
  const Singles singles(cells);
  return singles.size == 4 ? any_fits(blocks, singles, 4) : any_fits(blocks, singles, singles.size);
}

// The bits of `word` that `kept` marks, moved together.
HWY_INLINE std::uint64_t squeezed(std::uint64_t word, std::uint64_t kept) {
#if HWY_ARCH_X86_64 && HWY_TARGET <= HWY_AVX2
  return _pext_u64(word, kept);
#else
  std::uint64_t bits = 0;
  for (int to = 0; kept != 0; kept &= kept - 1) bits |= (word >> std::countr_zero(kept) & 1) << to++;
  return bits;
#endif
}

int pack(std::span<const Block> blocks, CellSet chosen, std::span<const Cell> cells, Block* packed) {
  const Singles singles(chosen);
  int size = 0;
  for (const Block& block : blocks) {
    Bits kept;
    WINDOKU_FOR_EACH_VECTOR(at) store(singles.fitting(block, singles.size, at), kept, at);
    Block left;
    for (const Cell cell : cells) {
      const Labels& labels = block[cell.index()];
      WINDOKU_FOR_EACH_VECTOR(at) {
        const Vector apart = singles.apart(load(kept, at), block, labels, singles.size, at);
        for (int bit = 0; bit < 4; ++bit) store(apart & load(labels[bit], at), left[cell.index()][bit], at);
      }
    }
    for (int word = 0; word < kWords; ++word) {
      const std::uint64_t twins = kept.words[word];
      const int shift = size % 64;
      const int low = size / 64;
      const int high = low + 1;  // takes what does not fit the low word
      Block& low_block = packed[low / kWords];
      Block& high_block = packed[high / kWords];
      size += std::popcount(twins);
      const bool spills = size > 64 * high;
      for (const Cell cell : cells) {
#pragma GCC unroll 4
        for (int bit = 0; bit < 4; ++bit) {
          const std::uint64_t bits = squeezed(left[cell.index()][bit].words[word], twins);
          low_block[cell.index()][bit].words[low % kWords] |= bits << shift;
          if (spills) high_block[cell.index()][bit].words[high % kWords] = bits >> (64 - shift);
        }
      }
    }
  }
  return size;
}

void tabulate(const Block& block, std::span<const Cell> cells, PairRows& rows, Fits& fits) {
  for (int high = 0; high < std::ssize(cells); ++high) {
    const Labels labels = block[cells[high].index()];
    WINDOKU_FOR_EACH_VECTOR(at) store(not_zero(labels, at), fits[high], at);
    for (int low = 0; low < high; ++low) {
      WINDOKU_FOR_EACH_VECTOR(at)
      store(differ(labels, block[cells[low].index()], at), rows[pair_index(low, high)], at);
    }
  }
}

bool choose(std::span<const PairRows> rows, const Fits* from, int chosen, Fits* to) {
  bool some_is_bare = false;
  for (int low = 0; low < chosen; ++low) {
    Vector any = hn::Zero(Words());
    for (std::size_t block = 0; block < rows.size(); ++block) {
      WINDOKU_FOR_EACH_VECTOR(at) {
        const Vector twins = load(from[block][chosen], at) & load(from[block][low], at) &
                             load(rows[block][pair_index(low, chosen)], at);
        store(twins, to[block][low], at);
        any |= twins;
      }
    }
    some_is_bare |= is_zero(any);
  }
  return some_is_bare;
}

// A branch on each pair would often be mispredicted, so the answers are first written down as bytes.
int bare_pairs(std::span<const PairRows> rows, const Fits* fits, int end, PlacePair* bare) {
  static constexpr auto kPlaces = [] {
    std::array<PlacePair, kPairCount> places{};
    for (std::uint8_t high = 0; high < kCellCount; ++high) {
      for (std::uint8_t low = 0; low < high; ++low) places[pair_index(low, high)] = {low, high};
    }
    return places;
  }();
  const int pairs = pair_index(0, end);
  alignas(64) std::array<bool, kPairCount + 64> is_bare;
  const auto test_all = [&](const PairRows& pair_rows, const Fits& fit, auto note) HWY_ATTR {
    const Bits* row = pair_rows.data();
    bool* answer = is_bare.data();
    for (int high = 1; high < end; ++high) {
#pragma GCC unroll 2
      for (int low = 0; low < high; ++low, ++row) {
        Vector any = hn::Zero(Words());
        WINDOKU_FOR_EACH_VECTOR(at) any |= load(fit[high], at) & load(fit[low], at) & load(*row, at);
        note(*answer++, is_zero(any));
      }
    }
  };
  test_all(rows[0], fits[0], [](bool& answer, bool is_bare_here) { answer = is_bare_here; });
  for (std::size_t block = 1; block < rows.size(); ++block) {
    test_all(rows[block], fits[block], [](bool& answer, bool is_bare_here) { answer &= is_bare_here; });
  }
  std::fill_n(&is_bare[pairs], 64, false);

  static_assert(std::endian::native == std::endian::little, "the bytes of a mask are read as one word");
  const hn::CappedTag<std::uint8_t, 64> bytes;
  const auto* const answers = reinterpret_cast<const std::uint8_t*>(is_bare.data());
  int count = 0;
  for (int begin = 0; begin < pairs; begin += 64) {
    std::uint64_t bits = 0;
#pragma GCC unroll 4
    for (std::size_t at = 0; at < 64; at += hn::Lanes(bytes)) {
      std::array<std::uint8_t, 8> mask{};
      hn::StoreMaskBits(bytes, hn::Ne(hn::Load(bytes, answers + begin + at), hn::Zero(bytes)), mask.data());
      bits |= std::bit_cast<std::uint64_t>(mask) << at;
    }
    for (; bits != 0; bits &= bits - 1) bare[count++] = kPlaces[begin + std::countr_zero(bits)];
  }
  return count;
}

constexpr Kernel kKernel = {covers, pack, tabulate, choose, bare_pairs};

}  // namespace windoku::sweep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace windoku::sweep {

Kernel chosen_kernel() {
  [[maybe_unused]] const std::string_view path = chosen_vector_path().name;
#if HWY_TARGETS & HWY_AVX3
  if (path == "avx512") return N_AVX3::kKernel;
#endif
#if HWY_TARGETS & HWY_AVX2
  if (path == "avx2") return N_AVX2::kKernel;
#endif
  return HWY_STATIC_DISPATCH(kKernel);
}

}  // namespace windoku::sweep
#endif
