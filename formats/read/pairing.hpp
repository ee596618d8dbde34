// Gives each puzzle the rules and maps that stand on lines of their own.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "windoku/formats/read/stated_rules.hpp"

namespace windoku {

/// A line of rules arrives as a record with this problem, and the names as its note. A map arrives as a
/// puzzle.
inline constexpr std::string_view kLoneRules = "the rules have no puzzle after them";
inline constexpr std::string_view kLoneMap = "the map has no puzzle of its own; put it above its puzzle";

/// Maps stand before their puzzles, unless a file opens with a puzzle and a map, and ends or goes on so.
/// Nothing is held back for input that has not begun until a map has been seen, so a pipe is answered at
/// once.
class Pairing {
 public:
  /// What is known to come after the records.
  enum class Next { unknown, record, end };

  /// Rewrites the records from `first` on, and may keep some for the next call.
  void apply(std::vector<Record>& records, std::size_t first, Next next);

 private:
  [[nodiscard]] bool maps_follow() const { return opening_ == "PMPM" || opening_ == "PM"; }
  void take(Record record, std::vector<Record>& records);
  void take_puzzle(Record record, std::vector<Record>& records);
  Record& heading_for(const Record& part, std::string_view problem);
  void release(std::vector<Record>& records);

  std::string opening_;            // the first four records: P for a puzzle, M for a map
  std::vector<Record> waiting_;    // while the opening leaves the order in doubt
  std::optional<Record> heading_;  // what the next puzzle inherits
  std::string_view problem_if_lone_;
  std::optional<Record> held_;  // until its maps have followed
  RuleNames names_;
};

}  // namespace windoku
