// The 81 cells of a puzzle or a solution.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "windoku/puzzle/cell.hpp"
#include "windoku/puzzle/sets.hpp"

namespace windoku {

/// Each cell is blank or holds a digit. A grid knows no rules, so its digits may clash.
class Grid {
 public:
  /// All cells blank.
  Grid() = default;
  /// Reads exactly 81 characters, row by row: 1-9, and `.` or `0` for a blank.
  /// Throws std::invalid_argument on anything else; formats/reader.hpp reads every other layout.
  explicit Grid(std::string_view cells);

  [[nodiscard]] std::optional<Digit> operator[](Cell cell) const {
    const int value = values_[cell.index()];
    return value == 0 ? std::nullopt : std::optional(Digit(value));
  }
  void place(Cell cell, Digit digit) { values_[cell.index()] = static_cast<std::uint8_t>(digit.value()); }
  void place(Placement placement) { place(placement.cell, placement.digit); }
  void clear(Cell cell) { values_[cell.index()] = 0; }

  [[nodiscard]] int clue_count() const;
  [[nodiscard]] bool is_full() const { return clue_count() == kCellCount; }
  [[nodiscard]] CellSet filled_cells() const;
  /// The filled cells with their digits, row by row.
  [[nodiscard]] std::vector<Placement> clues() const;
  /// A copy in which every cell outside `kept` is blank.
  [[nodiscard]] Grid restricted_to(CellSet kept) const;
  /// The cells in which the two grids are not the same.
  [[nodiscard]] CellSet differences(const Grid& other) const;
  /// 81 characters, with `.` for a blank.
  [[nodiscard]] std::string to_string() const;

  /// A hash that is the same on every machine.
  [[nodiscard]] std::uint64_t fingerprint() const;

  auto operator<=>(const Grid&) const = default;

 private:
  std::array<std::uint8_t, kCellCount> values_{};  // 0 for a blank
};

}  // namespace windoku
