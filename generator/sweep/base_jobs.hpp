// The jobs of a sweep with no symmetry: each is some bases, with their singles.
#pragma once

#include <string>
#include <vector>

#include "windoku/generator/sweep/jobs.hpp"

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

class BaseJobs final : public Jobs {
 public:
  BaseJobs(const Rules& rules, int clues);

  [[nodiscard]] std::string kind_name(std::size_t kind) const override { return kinds_.at(kind).name(); }
  [[nodiscard]] std::uint64_t puzzle_count(std::size_t kind) const override;
  [[nodiscard]] std::uint32_t identity() const override;
  /// Its finds are in canonical form.
  std::optional<Tally> run(int job, Sweeper& sweeper, const FindVisitor& found,
                           const Cutoff& cutoff) const override;

  /// One of each set of bases that are images of each other is in some hand. A hand may be empty.
  [[nodiscard]] std::vector<Grid> bases_of(int job) const;
  /// The job with the first slice of the puzzle's base, or of its image. The other slices are the next jobs.
  /// Requires a puzzle that the sweep covers.
  [[nodiscard]] int job_of(const Grid& puzzle) const;
  [[nodiscard]] BaseWork work_for(int job, const Grid& base) const;

 private:
  /// The cells of each digit: the most first, and then in the order of their bits.
  using Groups = std::vector<CellSet>;

  [[nodiscard]] std::optional<Groups> lesser_image(const Groups& groups) const;
  [[nodiscard]] std::vector<Groups> least_extensions(const Groups& head, int repeats) const;

  Canonicalizer canonical_;
  std::vector<Kind> kinds_;
  std::vector<std::vector<Groups>> heads_;  // by kind
};

}  // namespace windoku::sweep
