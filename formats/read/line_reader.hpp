// Decides what each line of a file is: a puzzle, a row, a rule, a title, or part of a table or of JSON.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "windoku/formats/read/json_input.hpp"
#include "windoku/formats/read/row_stack.hpp"
#include "windoku/formats/read/table.hpp"
#include "windoku/formats/read/wide_rows.hpp"

namespace windoku {

class LineReader {
 public:
  /// Takes the next line, without its ending.
  void take(std::string_view line, std::vector<Record>& records);
  /// Counts a line that cannot be read, and reports it.
  void refuse(std::string problem, std::vector<Record>& records);
  /// Ends whatever spans several lines.
  void close(std::vector<Record>& records);
  [[nodiscard]] bool has_open_grid() const { return rows_.is_open(); }

 private:
  [[nodiscard]] bool is_candidate_row(std::string_view line) const;
  bool take_json(std::string_view line, std::vector<Record>& records);
  void take_source_code(JsonInput::Leftover code, std::vector<Record>& records);
  void take_plain(std::string_view line, std::vector<Record>& records);
  bool take_rules(std::string_view line, std::vector<Record>& records);
  bool take_comment(std::string_view line, std::vector<Record>& records);
  bool take_table_record(std::string_view line, std::vector<Record>& records);
  void take_sketch(const Sketch& sketch, std::vector<Record>& records);
  bool take_wide_row(const Sketch& sketch, std::vector<Record>& records);
  bool take_strings(const Sketch& sketch, std::vector<Record>& records);
  void close_strings(std::vector<Record>& records);
  void take_text(const Sketch& sketch, std::vector<Record>& records);
  void count_stray_cells(const Sketch& sketch, std::vector<Record>& records);
  void add_row(Row row, std::vector<Record>& records);
  void add_record(Record&& record, std::size_t line, std::vector<Record>& records);
  void forget_title();

  std::size_t number_ = 0;
  RowStack rows_;
  JsonInput json_;
  std::optional<Table> table_;
  bool expects_table_record_ = false;  // so a line of mere text is a record that has lost its puzzle
  std::string open_record_;            // of the table, while a quoted field runs on
  std::size_t open_record_line_ = 0;
  WideRows wide_rows_;
  std::string strings_;  // the cells of a string that source code joins over several lines
  std::size_t strings_line_ = 0;
  std::size_t stray_cells_ = 0;  // in the data since the last record, which no layout has claimed
  RuleNames names_;

  std::string marked_note_;  // for the next record
  std::string title_;        // for a grid that starts on the next line
  bool follows_text_ = false;
};

}  // namespace windoku
