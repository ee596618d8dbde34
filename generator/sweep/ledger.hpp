// The record of a sweep: a line for each finished job. Lines stand alone, so ledgers merge by concatenation.
#pragma once

#include <istream>
#include <map>
#include <set>

#include "windoku/generator/sweep/jobs.hpp"

namespace windoku::sweep {

struct Entry {
  int job = 0;
  Tally tally;
  std::uint64_t milliseconds = 0;  ///< Of CPU time.
  std::set<Grid> finds;
};

/// Some jobs, added up.
struct Account {
  int jobs = 0;
  Tally tally;
  std::uint64_t milliseconds = 0;
  std::set<Grid> finds;
};

class Ledger {
 public:
  /// `jobs` must outlive it.
  explicit Ledger(const Jobs& jobs);

  /// A comment that names the columns.
  static std::string_view heading();
  [[nodiscard]] std::string line_of(const Entry& entry) const;
  /// Whether the text could be the start of a line, but is not a whole one.
  [[nodiscard]] bool is_torn(std::string_view text) const;

  /// Adds the lines, and returns the numbers, from 1, of those that are damaged. Throws std::invalid_argument
  /// for a sound line of another sweep, and as `add` does.
  std::vector<int> read(std::istream& lines);
  /// A job counts once. Throws std::invalid_argument if it is there with other finds or counts. Only the
  /// share between `by_twin` and `as_multiple` may differ, as it depends on the twins in hand.
  void add(const Entry& entry);

  /// In ascending order.
  [[nodiscard]] std::vector<int> missing_jobs() const;
  /// One for each kind.
  [[nodiscard]] std::vector<Account> accounts() const;
  /// The CPU time that the jobs done suggest for these. Nothing if none is done.
  [[nodiscard]] std::optional<double> seconds_for(std::span<const int> jobs) const;

  /// Every unique puzzle with this many clues, or nothing while a job is missing. Throws std::logic_error if
  /// the jobs are all there, but do not add up to `Jobs::puzzle_count`.
  [[nodiscard]] std::optional<std::set<Grid>> verdict() const;

 private:
  [[nodiscard]] std::optional<Entry> entry_in(std::string_view line) const;

  const Jobs& jobs_;
  std::string identity_;
  std::map<int, Entry> entries_;
};

}  // namespace windoku::sweep
