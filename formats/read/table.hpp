// CSV with a header, and a puzzle in each record.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "windoku/formats/reader.hpp"

namespace windoku {

struct Table {
  char separator;
  std::size_t width;
  std::size_t puzzle_column;
  std::vector<std::size_t> note_columns;
  bool is_beyond_doubt;  ///< The header is no title that happens to hold a comma.

  /// Nothing unless the line names a puzzle column and some other.
  static std::optional<Table> of_header(std::string_view line);

  [[nodiscard]] Record read(std::span<const std::string> fields) const;
};

}  // namespace windoku
