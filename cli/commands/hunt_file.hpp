// A hunt's collection: one puzzle a line, only ever appended to.
#pragma once

#include "windoku/cli/io/append_file.hpp"
#include "windoku/cli/vocabulary.hpp"
#include "windoku/service/settings.hpp"

namespace windoku::cli {

/// Why a record is no puzzle for a hunt under these rules, if it is none.
std::optional<std::string> obstacle_to_hunting(const Record& record, const Rules& rules);

/// Every fault throws a Failure.
class HuntFile {
 public:
  HuntFile(std::string path, const Settings& settings) : file_(std::move(path)), settings_(settings) {}

  /// Shows each puzzle to `visit`, and drops a last line that a crash cut short. It changes nothing unless
  /// the file is a collection of unique puzzles. Throws CutOffWaiting at the cutoff.
  void load(const std::function<void(const Grid&)>& visit);

  void append(const Grid& puzzle);
  void verify() const { file_.verify(); }

 private:
  [[nodiscard]] std::string line_of(const Grid& puzzle) const;
  [[nodiscard]] bool ends_in_torn_line() const;
  void check(const Record& record, Solver& solver) const;

  AppendFile file_;
  const Settings& settings_;
};

}  // namespace windoku::cli
