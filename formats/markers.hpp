// Marks that the writer leaves for the reader.
#pragma once

#include <string_view>

namespace windoku {

/// Stands in place of the cells of an unreadable record.
inline constexpr std::string_view kInvalidMark = "?";
/// Whether the line is that mark, and no row that opens with a blank.
constexpr bool is_marked_invalid(std::string_view line) {
  return line.substr(0, line.find_last_not_of(" \t") + 1) == kInvalidMark ||
         (line.starts_with("?\t") && line.substr(2, line.find('\t', 2) - 2).size() > 1);
}
/// Open the line that holds a grid's note. It stands above the grid, which is complete at its ninth row.
inline constexpr std::string_view kGridNoteMark = "Note: ";
inline constexpr std::string_view kSdkNoteMark = "#C ";

/// The name of the rules follows these: as a key or column, as a line's field, and above a grid.
inline constexpr std::string_view kRulesKey = "rules";
inline constexpr std::string_view kRulesField = "rules=";
inline constexpr std::string_view kGridRulesMark = "Rules: ";

}  // namespace windoku
