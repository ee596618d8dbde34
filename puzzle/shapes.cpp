#include "windoku/puzzle/shapes.hpp"

#include <algorithm>
#include <cstdlib>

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

std::vector<CellSet> all_crossings(const std::vector<Lines>& rows, const std::vector<Lines>& columns) {
  std::vector<CellSet> houses;
  for (const Lines& down : rows) {
    for (const Lines& across : columns) houses.push_back(crossings(down, across));
  }
  return houses;
}

std::vector<CellSet> diagonals() {
  std::vector<CellSet> both(2);
  for (int line = 0; line < kSide; ++line) {
    both.front().insert(Cell(line, line));
    both.back().insert(Cell(line, kSide - 1 - line));
  }
  return both;
}

std::vector<CellSet> moves(bool (*is_move)(int down, int across)) {
  std::vector<CellSet> pairs;
  for (const Cell from : kCells) {
    for (const Cell to : std::span(kCells).subspan(from.index() + 1)) {
      if (is_move(to.row() - from.row(), std::abs(to.column() - from.column()))) pairs.push_back({from, to});
    }
  }
  return pairs;
}

std::vector<KindOfHouse> make_kinds() {
  using enum HouseKind;
  const std::vector<Lines> each = {{0}, {1}, {2}, {3}, {4}, {5}, {6}, {7}, {8}};
  const std::vector<Lines> all = {{0, 1, 2, 3, 4, 5, 6, 7, 8}};
  const std::vector<Lines> thirds = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}};
  const std::vector<Lines> every_third = {{0, 3, 6}, {1, 4, 7}, {2, 5, 8}};
  const CellSet cross = crossings({4}, {1, 4, 7}) | crossings({1, 7}, {4});

  // Rows 2-4 hold each digit three times and their two windows hold it twice, so the nine cells left over
  // hold it once. The same count gives all five hidden windows.
  const std::vector<Lines> panes = {{1, 2, 3}, {5, 6, 7}};
  const std::vector<Lines> bands = {{0, 4, 8}, panes.front(), panes.back()};
  const std::vector<CellSet> windows = all_crossings(panes, panes);
  std::vector<CellSet> left_over = all_crossings(bands, bands);
  std::erase_if(left_over, [&](CellSet cells) { return std::ranges::count(windows, cells) != 0; });

  return {
      {row, "row", Look::plain, "", all_crossings(each, all)},
      {column, "column", Look::plain, "", all_crossings(all, each)},
      {box, "box", Look::frame, "", all_crossings(thirds, thirds)},
      {region, "region", Look::frame, "", {}},
      {window, "window", Look::shade, "windoku", windows},
      {hidden_window, "hidden window", Look::hidden, "", left_over},
      {diagonal, "diagonal", Look::line, "x", diagonals()},
      {disjoint_group, "disjoint group", Look::lattice, "disjoint", all_crossings(every_third, every_third)},
      {asterisk, "asterisk", Look::badge, "asterisk", {cross | crossings({2, 6}, {2, 6})}},
      {centre_dot, "centre dot", Look::badge, "centre-dot", {crossings({1, 4, 7}, {1, 4, 7})}},
      {girandola, "girandola", Look::badge, "girandola", {cross | crossings({0, 8}, {0, 8})}},
      {extra, "extra house", Look::badge, "", {}},
      {knight_move, "knight's move", Look::plain, "anti-knight",
       moves([](int down, int across) { return down * across == 2; }), true},
      {king_move, "king's move", Look::plain, "anti-king",
       moves([](int down, int across) { return down <= 1 && across <= 1; }), true},
  };
}

}  // namespace

std::span<const KindOfHouse> kinds_of_house() {
  static const std::vector<KindOfHouse> kinds = make_kinds();
  return kinds;
}

const KindOfHouse& describe(HouseKind kind) {
  return *std::ranges::find(kinds_of_house(), kind, &KindOfHouse::kind);
}

std::span<const House> shapes_of(HouseKind kind) {
  static const auto by_kind = [] {
    std::vector<std::vector<House>> all(kinds_of_house().size());
    for (const KindOfHouse& each : kinds_of_house()) {
      std::vector<House>& houses = all.at(static_cast<std::size_t>(each.kind));
      for (const CellSet cells : each.cells)
        houses.push_back({each.kind, static_cast<int>(houses.size()) + 1, cells});
    }
    return all;
  }();
  return by_kind.at(static_cast<std::size_t>(kind));
}

Look look_of(const House& house) {
  const Look look = describe(house.kind).look;
  return look == Look::frame && !is_in_one_piece(house.cells) ? Look::broken_frame : look;
}

CellSet with_neighbours(CellSet cells) {
  CellSet grown = cells;
  for (const Cell cell : cells) {
    if (cell.row() > 0) grown.insert(Cell(cell.row() - 1, cell.column()));
    if (cell.row() < kSide - 1) grown.insert(Cell(cell.row() + 1, cell.column()));
    if (cell.column() > 0) grown.insert(Cell(cell.row(), cell.column() - 1));
    if (cell.column() < kSide - 1) grown.insert(Cell(cell.row(), cell.column() + 1));
  }
  return grown;
}

bool is_in_one_piece(CellSet cells) {
  CellSet piece;
  for (CellSet grown = {cells.first()}; grown != piece; grown = with_neighbours(piece) & cells) piece = grown;
  return piece == cells;
}

}  // namespace windoku
