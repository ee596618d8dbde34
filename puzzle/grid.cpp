#include "windoku/puzzle/grid.hpp"

#include <algorithm>
#include <stdexcept>

namespace windoku {

Grid::Grid(std::string_view cells) {
  if (cells.size() != kCellCount) {
    throw std::invalid_argument("a grid has 81 cells, not " + std::to_string(cells.size()));
  }
  std::ranges::transform(cells, values_.begin(), [](char symbol) {
    return static_cast<std::uint8_t>(symbol == '.' ? 0 : symbol - '0');
  });
  if (std::ranges::max(values_) > kSide) throw std::invalid_argument("a cell is one of 1-9, '.' and '0'");
}

int Grid::clue_count() const { return kCellCount - static_cast<int>(std::ranges::count(values_, 0)); }

CellSet Grid::filled_cells() const { return differences(Grid()); }

std::vector<Placement> Grid::clues() const {
  std::vector<Placement> clues;
  for (const Cell cell : filled_cells()) clues.push_back({cell, *(*this)[cell]});
  return clues;
}

Grid Grid::restricted_to(CellSet kept) const {
  Grid restricted;
  for (const Cell cell : kept) restricted.values_[cell.index()] = values_[cell.index()];
  return restricted;
}

CellSet Grid::differences(const Grid& other) const {
  CellSet different;
  for (const Cell cell : kCells) {
    if (values_[cell.index()] != other.values_[cell.index()]) different.insert(cell);
  }
  return different;
}

std::string Grid::to_string() const {
  std::string text(kCellCount, '.');
  std::ranges::transform(values_, text.begin(), [](std::uint8_t value) {
    return static_cast<char>(value == 0 ? '.' : '0' + value);
  });
  return text;
}

}  // namespace windoku
