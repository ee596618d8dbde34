// CSV with a header, and a puzzle in each record.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "windoku/formats/read/stated_rules.hpp"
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

  [[nodiscard]] Record read(std::span<const std::string> fields, RuleNames& names) const;
};

}  // namespace windoku
