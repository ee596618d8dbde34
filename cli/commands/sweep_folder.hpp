// The files of a sweep. Each shard writes its own, and reads every ledger*.tsv in the folder.
#pragma once

#include <filesystem>
#include <mutex>

#include "windoku/cli/io/append_file.hpp"
#include "windoku/generator/sweep/ledger.hpp"

namespace windoku::cli {

/// The puzzle, with its rules unless they are Windoku's.
std::string line_of_find(const Grid& puzzle, const Rules& rules);

/// Names each damaged line.
void read_ledgers(const std::filesystem::path& folder, sweep::Ledger& ledger);

/// Any thread may add to it. Every fault throws a Failure.
class SweepFolder {
 public:
  /// Creates the folder if need be, and reads its ledgers. `suffix` goes into the names of this run's files.
  SweepFolder(const std::filesystem::path& folder, const std::string& suffix, sweep::Ledger& ledger);

  void add(const sweep::Entry& entry);
  /// Writes a puzzle once.
  void add_find(const std::string& line);
  [[nodiscard]] std::optional<double> seconds_for(std::span<const int> jobs);

 private:
  sweep::Ledger& ledger_;
  std::mutex mutex_;
  AppendFile ledger_file_;
  AppendFile finds_file_;
  std::set<std::string> finds_;
};

}  // namespace windoku::cli
