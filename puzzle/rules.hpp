// The rules as a list of houses. Nothing else in the project knows where a window is.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "windoku/puzzle/grid.hpp"

namespace windoku {

enum class Variant { windoku, classic, x, windoku_x };
inline constexpr std::array kVariants = {Variant::windoku, Variant::classic, Variant::x, Variant::windoku_x};

/// "windoku", "classic", "x" or "windoku-x".
std::string_view name_of(Variant variant);

/// A hidden window is not drawn: it follows from the rows, the columns and the four windows.
enum class HouseKind { row, column, box, window, hidden_window, diagonal };

/// "row", "hidden window" and so on.
std::string_view name_of(HouseKind kind);

/// Nine cells that hold each digit once.
struct House {
  HouseKind kind;
  int number;  ///< From 1 among the houses of its kind, in the reading order of their first cells.
  CellSet cells;

  /// "row 2", "hidden window 5".
  [[nodiscard]] std::string name() const;
};

/// One digit twice in a house.
struct Clash {
  House house;
  Digit digit;
  CellSet cells;
};

/// An immutable value, safe to share between threads.
class Rules {
 public:
  explicit Rules(Variant variant = Variant::windoku);

  /// The rules as a player reads them. They have the same solutions.
  [[nodiscard]] Rules without_hidden_windows() const;

  [[nodiscard]] Variant variant() const { return variant_; }
  /// In the order of HouseKind, then by number.
  [[nodiscard]] std::span<const House> houses() const { return houses_; }
  /// The other cells that share a house with `cell`.
  [[nodiscard]] CellSet peers(Cell cell) const { return peers_[cell.index()]; }
  /// The cells that lie in some house of this kind; empty if the rules have none.
  [[nodiscard]] CellSet cells_in(HouseKind kind) const;

  /// Every house and digit with a repeat, in the order of `houses()`.
  [[nodiscard]] std::vector<Clash> clashes(const Grid& grid) const;
  /// Whether `grid` is full and has no clash.
  [[nodiscard]] bool is_solution(const Grid& grid) const;

 private:
  Rules(Variant variant, std::vector<House> houses);

  Variant variant_;
  std::vector<House> houses_;
  std::array<CellSet, kCellCount> peers_;
};

}  // namespace windoku
