// Decides what each line of a file is: a puzzle, a row, a rule, a title, or part of a table or of JSON.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "windoku/formats/read/beside/heading.hpp"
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
  /// Ends the input, after `close`.
  void close_heading(std::vector<Record>& records) { heading_.close(records); }
  [[nodiscard]] bool has_open_grid() const { return rows_.is_open(); }

 private:
  /// The cells of a string that source code joins over several lines.
  struct JoinedString {
    std::string cells;
    std::size_t line = 0;
  };

  [[nodiscard]] bool is_candidate_row(std::string_view line) const;
  bool take_json(std::string_view line, std::vector<Record>& records);
  void take_source_code(JsonInput::Leftover code, std::vector<Record>& records);
  void take_plain(std::string_view line, std::vector<Record>& records);
  LineKind sort_plain(std::string_view line, std::vector<Record>& records);
  LineKind take_sketch(const Sketch& sketch, std::vector<Record>& records);
  bool take_wide_row(const Sketch& sketch, std::vector<Record>& records);
  bool take_strings(const Sketch& sketch, std::vector<Record>& records);
  void take_text(const Sketch& sketch, std::vector<Record>& records);
  void count_stray_cells(const Sketch& sketch, std::vector<Record>& records);
  void add_row(Row row, std::vector<Record>& records);
  void add_record(Record&& record, std::size_t line, std::vector<Record>& records);
  void close_string(std::vector<Record>& records);
  void close_grids(std::vector<Record>& records);
  void forget_title();

  std::size_t number_ = 0;
  Gate gate_;
  // The layouts that span several lines.
  RowStack rows_;
  JsonInput json_;
  TableInput table_;
  WideRows wide_rows_;
  JoinedString string_;
  // What has come since the last record.
  Heading heading_;
  Title title_;
  std::size_t stray_cells_ = 0;  // in data that no layout has claimed
};

}  // namespace windoku
