// The hunt for many essentially different puzzles at one low clue count.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <unordered_set>

#include "windoku/generator/local_search/clue_count_search.hpp"

namespace windoku {

/// What the threads of a hunt share. It keeps only a fingerprint of each puzzle, and a bounded sample of them
/// to walk from. Two puzzles with one fingerprint cost a find, never a repeat.
class Hunt {
 public:
  /// So many fingerprints take about 200 MB.
  static constexpr std::uint64_t kMostPuzzles = 5'000'000;

  /// `on_find` gets each new puzzle, confirmed by CaDiCaL, one call at a time: those with `clues` clues, and
  /// any with fewer than the fewest known. The hunt ends when the collection holds `goal` puzzles. Throws
  /// std::invalid_argument if the rules have no solution, or no puzzle has so many clues.
  Hunt(const Rules& rules, int clues, std::uint64_t goal, std::function<void(const Grid&)> on_find);

  /// Before the hunt: a unique puzzle that the collection holds already, and so is not to be found again.
  void add_collected(const Grid& puzzle);
  /// Before the hunt: a puzzle to walk from, if it proves unique.
  void add_start(const Grid& puzzle);

  /// One thread's share. Call it for each `hunter` below `hunters`, all at once.
  void run(std::uint64_t seed, int hunter, int hunters, const Cutoff& cutoff);

  [[nodiscard]] std::uint64_t collected() const { return collected_; }
  /// The fewest clues met so far; 0 before the first puzzle.
  [[nodiscard]] int fewest_clues() const { return fewest_clues_; }

 private:
  void consider(SatSearch& sat, const Draft& draft, const Cutoff& cutoff);

  Rules rules_;
  ClueLimits limits_;
  Canonicalizer canonical_;
  std::uint64_t goal_;
  std::function<void(const Grid&)> on_find_;

  std::vector<Grid> starts_;
  std::uint64_t starts_offered_ = 0;
  Random sampler_{0};

  std::mutex mutex_;
  std::unordered_set<std::uint64_t> known_;
  std::atomic<std::uint64_t> collected_ = 0;
  std::atomic<int> fewest_clues_ = 0;
};

}  // namespace windoku
