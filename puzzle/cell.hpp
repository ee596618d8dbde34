// Cells, digits and the pair of them. They are types of their own so that one is never taken for another.
#pragma once

#include <array>
#include <cassert>
#include <compare>
#include <cstdint>
#include <string>

namespace windoku {

inline constexpr int kSide = 9;
inline constexpr int kCellCount = kSide * kSide;

/// One of the 81 cells. Indices, rows and columns count from 0; only names count from 1.
class Cell {
 public:
  constexpr Cell() = default;
  /// Requires 0 <= index < 81. Cells are numbered row by row.
  constexpr explicit Cell(int index) : index_(static_cast<std::uint8_t>(index)) {
    assert(index >= 0 && index < kCellCount);
  }
  /// Requires both to lie in 0..8.
  constexpr Cell(int row, int column) : Cell(row * kSide + column) { assert(column >= 0 && column < kSide); }

  [[nodiscard]] constexpr int index() const { return index_; }
  [[nodiscard]] constexpr int row() const { return index_ / kSide; }
  [[nodiscard]] constexpr int column() const { return index_ % kSide; }
  /// "r4c7" for the fourth row and seventh column.
  [[nodiscard]] std::string name() const;

  constexpr auto operator<=>(const Cell&) const = default;

 private:
  std::uint8_t index_ = 0;
};

/// One of the digits 1 to 9.
class Digit {
 public:
  constexpr Digit() = default;
  /// Requires 1 <= value <= 9.
  constexpr explicit Digit(int value) : value_(static_cast<std::uint8_t>(value)) {
    assert(value >= 1 && value <= kSide);
  }

  [[nodiscard]] constexpr int value() const { return value_; }
  /// The value less one, for tables.
  [[nodiscard]] constexpr int index() const { return value_ - 1; }
  [[nodiscard]] constexpr char symbol() const { return static_cast<char>('0' + value_); }

  constexpr auto operator<=>(const Digit&) const = default;

 private:
  std::uint8_t value_ = 1;
};

/// A digit in a cell: a clue, a candidate or a move.
struct Placement {
  Cell cell;
  Digit digit;

  /// "r4c7=5".
  [[nodiscard]] std::string name() const;

  constexpr auto operator<=>(const Placement&) const = default;
};

/// Every cell, row by row.
inline constexpr std::array<Cell, kCellCount> kCells = [] {
  std::array<Cell, kCellCount> cells;
  for (int index = 0; index < kCellCount; ++index) cells[index] = Cell(index);
  return cells;
}();

/// Every digit, ascending.
inline constexpr std::array<Digit, kSide> kDigits = {Digit(1), Digit(2), Digit(3), Digit(4), Digit(5),
                                                     Digit(6), Digit(7), Digit(8), Digit(9)};

}  // namespace windoku
