// All the puzzles with some number of clues, cut into numbered jobs. Nothing here depends on the machine.
#pragma once

#include <string>
#include <vector>

#include "windoku/generator/sweep/sweeper.hpp"

namespace windoku::sweep {

/// The bases that repeat digits in one way, and how they are shared out.
///
/// A base's head is all of it but its last digit. The bases of one head are dealt into hands, and the parts
/// of each base are cut into slices. A job is one slice of each base in one hand.
struct Kind {
  std::vector<int> repeats;  ///< How often each digit of the base is given, the most first.
  int singles;
  int hands;
  int slices;

  /// As "2+2+6x1".
  [[nodiscard]] std::string name() const;
};

/// What a job does for one base. The weights allow for the base's images.
struct BaseWork {
  PuzzleFamily family;
  std::vector<Part> parts;
};

/// Throws std::invalid_argument, with the reason, for any rules but Windoku.
void require_sweepable(const Rules& rules);

/// Immutable, so threads can share one.
class Jobs {
 public:
  /// Throws std::invalid_argument, with the reason, for rules or a count that it cannot sweep.
  Jobs(const Rules& rules, int clues);

  [[nodiscard]] int clues() const { return clues_; }
  [[nodiscard]] std::span<const Kind> kinds() const { return kinds_; }
  /// Jobs are numbered from 0.
  [[nodiscard]] int count() const { return first_jobs_.back(); }
  /// An index into `kinds()`.
  [[nodiscard]] std::size_t kind_of(int job) const;
  /// A hash of what the numbers mean.
  [[nodiscard]] std::uint32_t identity() const;

  /// One of each set of bases that are images of each other is in some hand. A hand may be empty.
  [[nodiscard]] std::vector<Grid> bases_of(int job) const;
  /// The job with the first slice of the puzzle's base, or of its image. The other slices are the next jobs.
  /// Requires a puzzle that the sweep covers.
  [[nodiscard]] int job_of(const Grid& puzzle) const;
  [[nodiscard]] BaseWork work_for(int job, const Grid& base) const;

  /// Does the job's work for each base. `found` sees canonical forms, some of them more than once. Nothing if
  /// it was cut off.
  std::optional<Tally> run(int job, Sweeper& sweeper, const FindVisitor& found, const Cutoff& cutoff) const;

  /// The puzzles of a kind up to renaming, counted with no use of jobs, parts or symmetries.
  [[nodiscard]] std::uint64_t puzzle_count(const Kind& kind) const;

 private:
  /// The cells of each digit: the most first, and then in the order of their bits.
  using Groups = std::vector<CellSet>;

  [[nodiscard]] std::optional<Groups> lesser_image(const Groups& groups) const;
  [[nodiscard]] std::vector<Groups> least_extensions(const Groups& head, int repeats) const;

  Rules rules_;
  int clues_;
  Canonicalizer canonical_;
  std::vector<Kind> kinds_;
  std::vector<std::vector<Groups>> heads_;  // by kind
  std::vector<int> first_jobs_ = {0};       // likewise, and then the count
};

/// A hash that is the same on every machine.
std::uint32_t digest_of(std::string_view text);

}  // namespace windoku::sweep
