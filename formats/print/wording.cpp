#include "windoku/formats/print/wording.hpp"

#include <fmt/format.h>

namespace windoku::print {
namespace {

bool has(const Rules& rules, HouseKind kind) { return !rules.cells_in(kind).empty(); }

std::string puzzle_name(const Rules& rules) {
  return fmt::format("{}{}", has(rules, HouseKind::window) ? "Windoku" : "Sudoku",
                     has(rules, HouseKind::diagonal) ? " X" : "");
}

std::string_view extra_houses(const Rules& rules) {
  const bool diagonals = has(rules, HouseKind::diagonal);
  if (!has(rules, HouseKind::window)) return diagonals ? "marked diagonal" : "";
  return diagonals ? "shaded window and each marked diagonal" : "shaded window";
}

}  // namespace

std::string short_title(const Book& book) {
  const std::size_t start = book.title.find_first_not_of(" \r\n");
  if (start == std::string::npos) return puzzle_name(book.rules);
  return book.title.substr(start, book.title.find_first_of("\r\n", start) - start);
}

std::string description(const Book& book) {
  const int count = book.puzzle_count();
  return fmt::format("{} {} puzzle{}", count, puzzle_name(book.rules), count == 1 ? "" : "s");
}

std::string rules_in_words(const Rules& rules) {
  const std::string_view extra = extra_houses(rules);
  return "Fill the grid so that each row, each column and each outlined box holds the digits 1 to 9 once. " +
         (extra.empty() ? "Every puzzle has exactly one solution."
                        : fmt::format("Each {} must hold them once as well.", extra));
}

}  // namespace windoku::print
