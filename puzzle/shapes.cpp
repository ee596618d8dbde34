#include "windoku/puzzle/shapes.hpp"

#include <cstdlib>
#include <utility>
#include <vector>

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

class Shapes {
 public:
  Shapes() {
    add_lines();
    add_all_crossings(HouseKind::box, {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}});
    add_all_crossings(HouseKind::disjoint_group, {{0, 3, 6}, {1, 4, 7}, {2, 5, 8}});
    add_windows();
    add(HouseKind::centre_dot, crossings({1, 4, 7}, {1, 4, 7}));
    const CellSet cross = crossings({4}, {1, 4, 7}) | crossings({1, 7}, {4});
    add(HouseKind::asterisk, cross | crossings({2, 6}, {2, 6}));
    add(HouseKind::girandola, cross | crossings({0, 8}, {0, 8}));
    add_moves();
  }

  [[nodiscard]] std::span<const House> of(HouseKind kind) const {
    return by_kind_[static_cast<std::size_t>(kind)];
  }

 private:
  void add(HouseKind kind, CellSet cells) {
    std::vector<House>& houses = by_kind_[static_cast<std::size_t>(kind)];
    houses.push_back({kind, static_cast<int>(houses.size()) + 1, cells});
  }

  void add_lines() {
    const Lines every_line = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    CellSet falling;
    CellSet rising;
    for (const int line : every_line) {
      add(HouseKind::row, crossings({line}, every_line));
      add(HouseKind::column, crossings(every_line, {line}));
      falling.insert(Cell(line, line));
      rising.insert(Cell(line, kSide - 1 - line));
    }
    add(HouseKind::diagonal, falling);
    add(HouseKind::diagonal, rising);
  }

  void add_all_crossings(HouseKind kind, const std::vector<Lines>& thirds) {
    for (const Lines& rows : thirds) {
      for (const Lines& columns : thirds) add(kind, crossings(rows, columns));
    }
  }

  // Rows 2-4 hold each digit three times and their two windows hold it twice, so the nine cells left over
  // hold it once. The same count gives all five hidden windows.
  void add_windows() {
    const Lines between = {0, 4, 8};
    const std::vector<Lines> thirds = {between, {1, 2, 3}, {5, 6, 7}};
    for (const Lines& rows : thirds) {
      for (const Lines& columns : thirds) {
        const bool hidden = rows == between || columns == between;
        add(hidden ? HouseKind::hidden_window : HouseKind::window, crossings(rows, columns));
      }
    }
  }

  void add_moves() {
    for (const Cell from : kCells) {
      for (const Cell to : std::span(kCells).subspan(from.index() + 1)) {
        const int down = to.row() - from.row();
        const int across = std::abs(to.column() - from.column());
        if (down * across == 2) add(HouseKind::knight_move, {from, to});
        if (down <= 1 && across <= 1) add(HouseKind::king_move, {from, to});
      }
    }
  }

  std::array<std::vector<House>, static_cast<std::size_t>(HouseKind::king_move) + 1> by_kind_;
};

}  // namespace

std::span<const House> shapes_of(HouseKind kind) {
  static const Shapes shapes;
  return shapes.of(kind);
}

}  // namespace windoku
