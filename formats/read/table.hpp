// CSV with a header, and a puzzle in each record.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "windoku/formats/read/beside/gate.hpp"
#include "windoku/formats/reader.hpp"

namespace windoku {

struct Table {
  char separator;
  std::vector<std::string> column_names;  ///< In lower case.
  std::size_t puzzle_column;
  std::vector<std::size_t> other_columns;  ///< Those that hold its note, its rules or a map.
  bool is_beyond_doubt;                    ///< The header is no title that happens to hold a comma.

  /// Nothing unless the line names a puzzle column and some other.
  static std::optional<Table> of_header(std::string_view line);

  [[nodiscard]] Record read(std::span<const std::string> fields, Gate& gate) const;
};

/// Gathers the lines under a header into records.
class TableInput {
 public:
  struct Outcome {
    bool is_taken;                      ///< Else the line is no part of the table.
    std::optional<Record> record = {};  ///< One that the line has ended.
  };

  /// A line of text, which may be a header.
  void take_text(std::string_view line);
  /// Requires a header.
  Outcome take(std::string_view line, std::size_t number, Gate& gate);
  /// After a blank line or a grid's row, mere text is no longer a record that has lost its puzzle.
  void expect_no_record() { expects_record_ = false; }
  /// Ends a quoted field that still runs on.
  std::optional<Record> close();

  [[nodiscard]] bool has_header() const { return table_.has_value(); }
  [[nodiscard]] bool runs_on() const { return !open_record_.empty(); }

 private:
  std::optional<Table> table_;
  bool expects_record_ = false;
  std::string open_record_;
  std::size_t first_line_ = 0;
};

}  // namespace windoku
