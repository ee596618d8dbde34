#include "windoku/puzzle/rules.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace windoku {
namespace {

using Lines = std::vector<int>;

CellSet crossings(const Lines& rows, const Lines& columns) {
  CellSet cells;
  for (const int row : rows) {
    for (const int column : columns) cells.insert(Cell(row, column));
  }
  return cells;
}

void add_house(std::vector<House>& houses, HouseKind kind, CellSet cells) {
  const auto earlier = std::ranges::count(houses, kind, &House::kind);
  houses.push_back({kind, static_cast<int>(earlier) + 1, cells});
}

void add_classic_houses(std::vector<House>& houses) {
  const Lines every_line = {0, 1, 2, 3, 4, 5, 6, 7, 8};
  for (const int line : every_line) {
    add_house(houses, HouseKind::row, crossings({line}, every_line));
    add_house(houses, HouseKind::column, crossings(every_line, {line}));
  }
  const std::array<Lines, 3> thirds = {{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}}};
  for (const Lines& rows : thirds) {
    for (const Lines& columns : thirds) add_house(houses, HouseKind::box, crossings(rows, columns));
  }
}

// Rows 2-4 hold each digit three times and their two windows hold it twice, so the nine cells left over
// hold it once. The same count gives all five hidden windows.
void add_windows(std::vector<House>& houses) {
  const Lines between = {0, 4, 8};
  const std::array<Lines, 3> thirds = {{between, {1, 2, 3}, {5, 6, 7}}};
  for (const Lines& rows : thirds) {
    for (const Lines& columns : thirds) {
      const bool hidden = rows == between || columns == between;
      add_house(houses, hidden ? HouseKind::hidden_window : HouseKind::window, crossings(rows, columns));
    }
  }
}

void add_diagonals(std::vector<House>& houses) {
  CellSet falling;
  CellSet rising;
  for (int row = 0; row < kSide; ++row) {
    falling.insert(Cell(row, row));
    rising.insert(Cell(row, kSide - 1 - row));
  }
  add_house(houses, HouseKind::diagonal, falling);
  add_house(houses, HouseKind::diagonal, rising);
}

std::vector<House> houses_of(Variant variant) {
  std::vector<House> houses;
  add_classic_houses(houses);
  if (variant == Variant::windoku || variant == Variant::windoku_x) add_windows(houses);
  if (variant == Variant::x || variant == Variant::windoku_x) add_diagonals(houses);
  std::ranges::sort(houses, {}, [](const House& house) { return std::tuple(house.kind, house.number); });
  return houses;
}

}  // namespace

std::string_view name_of(Variant variant) {
  constexpr std::array<std::string_view, 4> kNames = {"windoku", "classic", "x", "windoku-x"};
  return kNames.at(static_cast<std::size_t>(variant));
}

std::string_view name_of(HouseKind kind) {
  constexpr std::array<std::string_view, 6> kNames = {"row",    "column",        "box",
                                                      "window", "hidden window", "diagonal"};
  return kNames.at(static_cast<std::size_t>(kind));
}

std::string House::name() const { return std::string(name_of(kind)) + ' ' + std::to_string(number); }

Rules::Rules(Variant variant) : Rules(variant, houses_of(variant)) {}

Rules::Rules(Variant variant, std::vector<House> houses) : variant_(variant), houses_(std::move(houses)) {
  for (const House& house : houses_) {
    for (const Cell cell : house.cells) peers_[cell.index()] |= house.cells - CellSet{cell};
  }
}

Rules Rules::without_hidden_windows() const {
  std::vector<House> visible = houses_;
  std::erase_if(visible, [](const House& house) { return house.kind == HouseKind::hidden_window; });
  return {variant_, std::move(visible)};
}

CellSet Rules::cells_in(HouseKind kind) const {
  CellSet cells;
  for (const House& house : houses_) {
    if (house.kind == kind) cells |= house.cells;
  }
  return cells;
}

std::vector<Clash> Rules::clashes(const Grid& grid) const {
  std::array<CellSet, kSide> places;
  for (const auto [cell, digit] : grid.clues()) places[digit.index()].insert(cell);
  std::vector<Clash> clashes;
  for (const House& house : houses_) {
    for (const Digit digit : kDigits) {
      const CellSet cells = places[digit.index()] & house.cells;
      if (cells.size() > 1) clashes.push_back({house, digit, cells});
    }
  }
  return clashes;
}

bool Rules::is_solution(const Grid& grid) const { return grid.is_full() && clashes(grid).empty(); }

}  // namespace windoku
