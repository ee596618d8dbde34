// Gives each puzzle the maps that stand on lines of their own.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "windoku/formats/reader.hpp"

namespace windoku {

/// A map arrives as a puzzle. Maps stand before their puzzles, unless a file opens with a puzzle and a map,
/// and ends or goes on so. Nothing is held back for input that has not begun until a map has been seen, so a
/// pipe is answered at once.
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
  void release(std::vector<Record>& records);

  std::string opening_;            // the first four records: P for a puzzle, M for a map
  std::vector<Record> waiting_;    // while the opening leaves the order in doubt
  std::optional<Record> heading_;  // what the next puzzle inherits
  std::optional<Record> held_;     // until its maps have followed
};

}  // namespace windoku
