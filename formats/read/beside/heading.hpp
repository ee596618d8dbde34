// The lines above a record: its rules, its title and any remarks.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "windoku/formats/read/beside/gate.hpp"

namespace windoku {

/// What a line is to the record below it.
enum class LineKind { part_of_record, rules, text, comment, blank };

/// The name of the next grid.
class Title {
 public:
  /// A single line of text right above a grid is its title. Several may be remarks on the grid before.
  void take_text(std::string_view line);
  /// False unless the line is a comment or blank. One that is marked as a note names the next record.
  bool take_gap(std::string_view line);
  void forget();

  [[nodiscard]] const std::string& marked() const { return marked_; }
  [[nodiscard]] const std::string& text() const { return marked_.empty() ? last_line_ : marked_; }

 private:
  std::string marked_;
  std::string last_line_;
  bool follows_text_ = false;
};

/// What the next puzzle inherits from the lines above it.
class Heading {
 public:
  /// Whether the line opens with rules and holds no puzzle.
  static bool is_rules(std::string_view line);

  /// The records that the line has ended must have had their share first.
  void take(LineKind kind, std::string_view line, std::size_t number);
  void hand_down(std::span<Record> records) {
    is_caption_ |= !records.empty();
    if (has_news() || !last_rules_.empty()) give(records);
  }
  /// Reports rules that no puzzle has followed.
  void close(std::vector<Record>& records);

 private:
  [[nodiscard]] bool has_rules() const { return stated_.rules || !stated_.puzzle; }
  [[nodiscard]] bool has_news() const {
    return has_rules() || stated_.rules_text || !stated_.mentioned_rules.empty();
  }
  void give(std::span<Record> records);

  Gate gate_;
  Record stated_{.puzzle = Grid()};
  std::string last_rules_;   // a user may think that they hold down to the next blank line
  bool is_caption_ = false;  // the lines hang under a record, with no blank line since
};

}  // namespace windoku
