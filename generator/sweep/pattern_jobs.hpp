// The jobs of a sweep with a symmetry: each is a run of patterns, with every way to fill them.
#pragma once

#include "windoku/generator/sweep/jobs.hpp"

namespace windoku::sweep {

class PatternJobs final : public Jobs {
 public:
  explicit PatternJobs(const Scope& scope);

  [[nodiscard]] std::string kind_name(std::size_t kind) const override;
  /// With those that have a clash.
  [[nodiscard]] std::uint64_t puzzle_count(std::size_t kind) const override;
  [[nodiscard]] std::uint32_t identity() const override;
  std::optional<Tally> run(int job, Sweeper& sweeper, const FindVisitor& found,
                           const Cutoff& cutoff) const override;

  /// One of each set of patterns that are images of each other is in some job.
  [[nodiscard]] std::vector<Pattern> patterns_of(int job) const;
  /// The job with the puzzle's pattern, or its image. Requires a puzzle that the sweep covers.
  [[nodiscard]] int job_of(const Grid& puzzle) const;
  /// The least of the puzzle's images that have the symmetry, with digits named in reading order.
  [[nodiscard]] Grid form_of(const Grid& puzzle) const;

 private:
  using Orbits = std::uint64_t;  // a bit for each of `orbits_`

  void list_patterns(Orbits chosen, int clues_left);

  Canonicalizer canonical_;
  std::vector<CellSet> orbits_;  // the smallest first
  std::vector<std::vector<Orbits>>
      group_;                     // for each symmetry of the rules that keeps orbits whole, their images
  std::vector<Orbits> patterns_;  // in dictionary order, each the first of its images
  std::size_t patterns_a_job_ = 0;
};

}  // namespace windoku::sweep
