// A spreadsheet with a whole puzzle in each row, one cell a column.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "windoku/formats/read/beside/gate.hpp"
#include "windoku/formats/read/sketch.hpp"

namespace windoku {

/// An id of one digit is told from a cell by a header, or by counting the rows from 1.
class WideRows {
 public:
  /// None unless the line has so many that it can be no row of a grid.
  static std::vector<std::string> fields_of(const Sketch& sketch);

  /// Whether the fields name 81 columns, as "c1" to "c81" do. If so, the next rows have their cells there.
  bool take_header(std::span<const std::string> fields);

  /// The other fields pass the gate. Nothing if the fields tell no more than the words of the line.
  std::optional<Record> read(std::span<const std::string> fields, Gate& gate);

 private:
  std::size_t rows_ = 0;
  std::vector<std::string> header_;  // in lower case
  std::size_t first_cell_ = 0;
};

}  // namespace windoku
