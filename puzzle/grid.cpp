#include "windoku/puzzle/grid.hpp"

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "windoku/puzzle/random.hpp"

namespace windoku {
namespace {

std::uint64_t eight_bytes(const std::uint8_t* first) {
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, first, sizeof bytes);
  return bytes;
}

}  // namespace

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
  // Eight cells a step, since every removal of a clue starts here: byte n takes bit n, and then becomes a
  // mask.
  Grid restricted;
  auto bits = kept.bits();
  for (int first = 0; first < kCellCount - 1; first += 8, bits >>= 8) {
    const std::uint64_t spread =
        static_cast<std::uint8_t>(bits) * std::uint64_t{0x0101010101010101} & 0x8040201008040201;
    const std::uint64_t top_bits = (spread + 0x7f7f7f7f7f7f7f7f) & 0x8080808080808080;
    const std::uint64_t bytes = eight_bytes(&values_[first]) & (top_bits - (top_bits >> 7));
    std::memcpy(&restricted.values_[first], &bytes, sizeof bytes);
  }
  if (bits != 0) restricted.values_.back() = values_.back();
  return restricted;
}

CellSet Grid::differences(const Grid& other) const {
  // Eight cells a step, since every search starts here: adding 0x7f carries into the top bit of each byte
  // that differs, and the multiplication gathers those bits in the top byte.
  static_assert(std::endian::native == std::endian::little);
  __uint128_t different = values_.back() != other.values_.back() ? 1 : 0;
  for (int first = kCellCount - 1 - 8; first >= 0; first -= 8) {
    const std::uint64_t bytes = eight_bytes(&values_[first]) ^ eight_bytes(&other.values_[first]);
    const std::uint64_t top_bits = (bytes + 0x7f7f7f7f7f7f7f7f) & 0x8080808080808080;
    different = different << 8 | (top_bits * 0x0002040810204081) >> 56;
  }
  return CellSet::from_bits(different);
}

std::uint64_t Grid::fingerprint() const {
  std::uint64_t hash = Random::mix(values_.back());
  for (int first = 0; first < kCellCount - 1; first += 8)
    hash = Random::mix(hash + 1 + eight_bytes(&values_[first]));
  return hash;
}

std::string Grid::to_string() const {
  std::string text(kCellCount, '.');
  std::ranges::transform(values_, text.begin(), [](std::uint8_t value) {
    return static_cast<char>(value == 0 ? '.' : '0' + value);
  });
  return text;
}

}  // namespace windoku
