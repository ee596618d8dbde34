// All the puzzles with some number of clues, cut into numbered jobs. Nothing here depends on the machine.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "windoku/generator/sweep/sweeper.hpp"
#include "windoku/puzzle/symmetry.hpp"

namespace windoku::sweep {

/// The puzzles that a sweep goes through.
struct Scope {
  Rules rules;
  int clues;
  Symmetry symmetry = Symmetry::none;  ///< Of the clues' cells.
};

/// Immutable, so threads can share one. Jobs are numbered from 0, and so are the kinds that they fall into.
class Jobs {
 public:
  virtual ~Jobs() = default;

  [[nodiscard]] const Scope& scope() const { return scope_; }
  [[nodiscard]] int count() const { return first_jobs_.back(); }
  [[nodiscard]] std::size_t kind_count() const { return first_jobs_.size() - 1; }
  [[nodiscard]] std::size_t kind_of(int job) const;

  [[nodiscard]] virtual std::string kind_name(std::size_t kind) const = 0;
  /// The puzzles of a kind up to renaming, counted with no use of jobs or of the rules' symmetries.
  [[nodiscard]] virtual std::uint64_t puzzle_count(std::size_t kind) const = 0;
  /// A hash of what the numbers mean.
  [[nodiscard]] virtual std::uint32_t identity() const = 0;

  /// `found` sees one form for all equivalent puzzles, perhaps more than once. Nothing if it was cut off.
  virtual std::optional<Tally> run(int job, Sweeper& sweeper, const FindVisitor& found,
                                   const Cutoff& cutoff) const = 0;

 protected:
  explicit Jobs(const Scope& scope);

  void add_kind(int jobs) { first_jobs_.push_back(count() + jobs); }
  [[nodiscard]] int first_job(std::size_t kind) const { return first_jobs_[kind]; }

 private:
  Scope scope_;
  std::vector<int> first_jobs_ = {0};  // by kind, and then the count
};

/// Throws std::invalid_argument, with the reason, for a scope that it cannot sweep.
std::unique_ptr<const Jobs> jobs_for(const Scope& scope);

/// Throws std::invalid_argument, with the reason, unless digits can be renamed.
void require_sweepable(const Rules& rules);

/// A hash that is the same on every machine.
std::uint32_t digest_of(std::string_view text);

}  // namespace windoku::sweep
