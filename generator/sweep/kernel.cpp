#include "windoku/generator/sweep/kernel.hpp"

#include <algorithm>
#include <bit>

#include "windoku/solver/vector/paths.hpp"

// Highway compiles this file once for each instruction set. A row is too short to gain from AVX-512.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL)
#if defined(__aarch64__) && !defined(HWY_COMPILE_ONLY_SCALAR)
#define HWY_COMPILE_ONLY_SCALAR  // Highway's NEON and SVE vectors cannot be in a std::array
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "windoku/generator/sweep/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "windoku/generator/sweep/row.hpp"

HWY_BEFORE_NAMESPACE();
namespace windoku::sweep::HWY_NAMESPACE {

HWY_INLINE Row not_zero(const Labels& labels) {
  return load(labels[0]) | load(labels[1]) | load(labels[2]) | load(labels[3]);
}

HWY_INLINE Row differ(const Labels& one, const Labels& other) {
  return (load(one[0]) ^ load(other[0])) | (load(one[1]) ^ load(other[1])) | (load(one[2]) ^ load(other[2])) |
         (load(one[3]) ^ load(other[3]));
}

// The twins in which `labels` are not 0, nor those of any of `cells`.
HWY_INLINE Row apart(const Block& block, const Labels& labels, std::span<const Cell> cells) {
  Row twins = not_zero(labels);
  for (const Cell cell : cells) twins = twins & differ(labels, block[cell.index()]);
  return twins;
}

HWY_INLINE Row fitting(const Block& block, std::span<const Cell> singles) {
  Row twins = ~no_twin();
  for (std::size_t at = 0; at < singles.size(); ++at)
    twins = twins & apart(block, block[singles[at].index()], singles.first(at));
  return twins;
}

// Puts the bits that `marks` picks from one word of each of `labels` after the first `size` twins of
// `packed`.
template <bool Spills>
HWY_INLINE void append(const Labels* labels, int word, std::uint64_t marks, std::span<const Cell> cells,
                       Block* packed, unsigned size) {
  const unsigned shift = size % 64;
  const std::size_t low = size / 64;
  const std::size_t high = low + 1;  // takes what spills from the low word
  Block& low_block = packed[low / kWords];
  Block& high_block = packed[high / kWords];
  for (const Cell cell : cells) {
#pragma GCC unroll 4
    for (int bit = 0; bit < 4; ++bit) {
      const std::uint64_t bits = squeezed((*labels)[bit].words[word], marks);
      low_block[cell.index()][bit].words[low % kWords] |= bits << shift;
      if (Spills) high_block[cell.index()][bit].words[high % kWords] = bits >> (64 - shift);
    }
    ++labels;
  }
}

int pack(const Block& block, const CellPermutation& symmetry, const Clues& clues, std::span<const Cell> cells,
         Block* packed, int size) {
  const auto source = [&](Cell cell) { return symmetry[cell.index()]; };
  std::array<Cell, kSide> sources;
  const std::span firsts(sources.data(), std::ranges::transform(clues.firsts, sources.data(), source).out);
  Row twins = fitting(block, firsts);
  for (const auto& [one, other] : clues.repeats) {
    twins = twins & ~differ(block[source(one).index()], block[source(other).index()]);
  }
  Bits kept;
  store(twins, kept);

  std::array<Labels, kCellCount> left;  // by place in `cells`
  for (std::size_t place = 0; place < cells.size(); ++place) {
    const Labels& labels = block[source(cells[place]).index()];
    const Row is_free = apart(block, labels, firsts);
#pragma GCC unroll 4
    for (int bit = 0; bit < 4; ++bit) store(is_free & load(labels[bit]), left[place][bit]);
  }

  for (int word = 0; word < kWords; ++word) {
    const std::uint64_t marks = kept.words[word];
    const int count = std::popcount(marks);
    const int next_block = (size + kTwinsInBlock - 1) / kTwinsInBlock;
    if (size + count > next_block * kTwinsInBlock) {
      for (const Cell cell : cells) {
#pragma GCC unroll 4
        for (Bits& bits : packed[next_block][cell.index()]) store(no_twin(), bits);
      }
    }
    if (size % 64 + count > 64) {
      append<true>(left.data(), word, marks, cells, packed, size);
    } else if (count > 0) {
      append<false>(left.data(), word, marks, cells, packed, size);
    }
    size += count;
  }
  return size;
}

// The row of two places is at the higher, and then the lower. A tile may reach three places past the last.
using PairRows = std::array<std::array<Bits, kCellCount>, kCellCount + 3>;

// Triples are tried in tiles of two low places by four high ones. For each set of a tile's eight, this gives
// what to add to the tile's first triple to get each of them.
alignas(32) constexpr auto kStepsInTile = [] {
  std::array<std::array<std::uint32_t, kSpareTriples>, 256> steps{};
  for (unsigned set = 0; set < steps.size(); ++set) {
    for (unsigned rest = set, to = 0; rest != 0; rest &= rest - 1) {
      steps[set][to++] = std::countr_zero(rest) / 4 | std::countr_zero(rest) % 4 << 16;
    }
  }
  return steps;
}();

// With every place below `middle`, and those of the four from `high` on that `highs` has a bit for. There is
// no branch on whether a triple is bare, since that would often be mispredicted.
HWY_INLINE Triple* list_tiles(const PairRows& rows, std::size_t middle, std::size_t high, unsigned highs,
                              Triple* bare) {
  const auto* const with_high = &rows[high];
  std::array<Row, 4> upper_pair;
#pragma GCC unroll 4
  for (std::size_t next = 0; next < 4; ++next) upper_pair[next] = load(with_high[next][middle]);
  const hn::CappedTag<std::uint32_t, kSpareTriples> triples;
  auto first = hn::Set(triples, static_cast<std::uint32_t>(middle << 8 | high << 16));
  for (std::size_t low = 0; low < middle; low += 2, first = first + hn::Set(triples, 2)) {
    std::array<Row, 8> twins;
#pragma GCC unroll 8
    for (std::size_t at = 0; at < 8; ++at) {
      twins[at] =
          upper_pair[at % 4] & load(with_high[at % 4][low + at / 4]) & load(rows[middle][low + at / 4]);
    }
    const unsigned set = empty_ones(twins) & (low + 1 < middle ? highs << 4 | highs : highs);
    for (std::size_t at = 0; at < kSpareTriples; at += hn::MaxLanes(triples)) {
      hn::StoreU(first + hn::Load(triples, &kStepsInTile[set][at]), triples, &bare[at].bytes);
    }
    bare += std::popcount(set);
  }
  return bare;
}

std::size_t list_bare(const Block& block, std::span<const Cell> cells, Triple* bare) {
  PairRows rows;  // a tile may read some that are not set, but drops what comes of them
  std::array<Row, kCellCount> is_open;
  for (std::size_t high = 0; high < cells.size(); ++high) {
    Labels labels;  // a copy stays in registers
#pragma GCC unroll 4
    for (int bit = 0; bit < 4; ++bit) store(load(block[cells[high].index()][bit]), labels[bit]);
    const Row is_open_here = is_open[high] = not_zero(labels);
    for (std::size_t low = 0; low < high; ++low) {
      store(differ(labels, block[cells[low].index()]) & is_open_here & is_open[low], rows[high][low]);
    }
  }
  Triple* end = bare;
  for (std::size_t middle = 1; middle < cells.size(); ++middle) {
    for (std::size_t high = middle + 1; high < cells.size(); high += 4) {
      const unsigned highs = (1U << std::min<std::size_t>(cells.size() - high, 4)) - 1;
      end = list_tiles(rows, middle, high, highs, end);
    }
  }
  return end - bare;
}

std::size_t keep_bare(const Block& block, std::span<const Cell> singles, std::span<const Cell> cells,
                      std::span<Triple> triples) {
  const Row twins = fitting(block, singles);
  std::array<Row, kCellCount> is_open;
  std::array<const Labels*, kCellCount> labels;
  for (std::size_t place = 0; place < cells.size(); ++place) {
    labels[place] = &block[cells[place].index()];
    is_open[place] = twins & apart(block, *labels[place], singles);
  }
  std::size_t kept = 0;
  for (const Triple triple : triples) {
    const Labels& low = *labels[triple[0]];
    const Labels& middle = *labels[triple[1]];
    const Labels& high = *labels[triple[2]];
    const bool is_bare = is_empty(differ(low, middle) & differ(low, high) & differ(middle, high) &
                                  is_open[triple[0]] & is_open[triple[1]] & is_open[triple[2]]);
    triples[kept] = triple;
    kept += static_cast<std::size_t>(is_bare);
  }
  return kept;
}

#if HWY_TARGET == HWY_AVX2
// Knowing how many the singles are lets the compiler unroll the loops.
template <std::size_t Size>
bool any_fits(std::span<const Block> blocks, std::span<const Cell> singles) {
  for (const Block& block : blocks) {
    Row twins = ~no_twin();
#pragma GCC unroll 9
    for (std::size_t one = 0; one != Size; ++one) {
      const Labels& labels = block[singles[one].index()];
      twins = twins & not_zero(labels);
#pragma GCC unroll 9
      for (const Cell other : singles.first(one)) twins = twins & differ(labels, block[other.index()]);
    }
    if (!is_empty(twins)) return true;
  }
  return false;
}

bool covers(std::span<const Block> blocks, std::span<const Cell> singles) {
  static constexpr std::array kBySize = {any_fits<0>, any_fits<1>, any_fits<2>, any_fits<3>, any_fits<4>,
                                         any_fits<5>, any_fits<6>, any_fits<7>, any_fits<8>, any_fits<9>};
  return kBySize[singles.size()](blocks, singles);
}
#else
bool covers(std::span<const Block> blocks, std::span<const Cell> singles) {
  return std::ranges::any_of(blocks, [&](const Block& block) { return !is_empty(fitting(block, singles)); });
}
#endif

constexpr Kernel kKernel = {pack, list_bare, keep_bare, covers};

}  // namespace windoku::sweep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace windoku::sweep {

Kernel chosen_kernel() {
#if HWY_TARGETS & HWY_AVX2
  if (chosen_vector_path().name != "portable") return N_AVX2::kKernel;
#endif
  return HWY_STATIC_DISPATCH(kKernel);
}

}  // namespace windoku::sweep
#endif
