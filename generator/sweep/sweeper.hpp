// Settles every puzzle in some parts of a family, or on some patterns.
#pragma once

#include <functional>
#include <optional>

#include "windoku/generator/sweep/fillings.hpp"
#include "windoku/generator/sweep/levels.hpp"
#include "windoku/generator/sweep/parts.hpp"
#include "windoku/puzzle/random.hpp"
#include "windoku/solver/hybrid_search.hpp"

namespace windoku::sweep {

/// How a puzzle was settled.
enum Way {
  by_twin,       ///< It fits two solutions in the pool.
  by_free_swap,  ///< See Part::has_free_swap.
  as_multiple,   ///< The solver found two solutions.
  as_none,       ///< It, or some of its clues, have no solution: by a clash, NakedSingles or the solver.
  as_unique,     ///< The solver found one solution, and so did CaDiCaL.
};
inline constexpr int kWayCount = 5;

struct Tally {
  /// By Way. Each puzzle counts for all that it stands for.
  std::array<std::uint64_t, kWayCount> puzzles{};
  /// The puzzles settled by a twin that were also put to CaDiCaL.
  std::uint64_t checked = 0;

  [[nodiscard]] std::uint64_t total() const;
  Tally& operator+=(const Tally& other);
};

/// None of these can change which puzzles are found.
struct Tuning {
  int most_twins = 1 << 17;                       ///< In one pool, where they take 5 MB.
  std::uint64_t puzzles_a_stock_block = 250'000;  ///< A small family is not worth a large stock of twins.
  std::uint64_t puzzles_a_check = 15'000'000;     ///< On average.
  Kernel kernel = chosen_kernel();
};

using FindVisitor = std::function<void(const Grid& puzzle)>;

/// Thrown through a sweep when its cutoff is reached.
struct CutOff {};

/// Throws std::logic_error if CaDiCaL gives the puzzle another status.
void confirm(SatSearch& sat, const Grid& puzzle, Status expected, const Cutoff& cutoff);

/// Use each from one thread at a time.
class Sweeper {
 public:
  explicit Sweeper(const Rules& rules, const Tuning& tuning = {})
      : vectors_(std::make_shared<VectorSearch>(rules)),
        search_(rules, vectors_),
        sat_(rules),
        tuning_(tuning),
        canonical_(rules) {}

  /// Shows `found` each unique puzzle in `parts`; some may be images of each other. Nothing if it was cut
  /// off. Requires the family's puzzles to show eight or nine digits. Throws std::logic_error if CaDiCaL ever
  /// disagrees.
  std::optional<Tally> sweep(const PuzzleFamily& family, std::span<const Part> parts,
                             const FindVisitor& found, const Cutoff& cutoff = {});
  /// Likewise for every filling of some patterns of one size.
  std::optional<Tally> sweep(std::span<const Pattern> patterns, const FindVisitor& found,
                             const Cutoff& cutoff = {});

 private:
  std::optional<Twin> random_twin(std::uint64_t number, const Cutoff& cutoff);
  std::span<const Block> stock_for(std::uint64_t work, const Cutoff& cutoff);

  std::shared_ptr<VectorSearch> vectors_;
  HybridSearch search_;
  SatSearch sat_;
  Tuning tuning_;
  Canonicalizer canonical_;
  Pool stock_;           // twins of the empty grid: each base starts with those of their images that it fits
  TwinColumns columns_;  // likewise, for patterns
  Levels levels_;
};

}  // namespace windoku::sweep
