// Cells, rules and symmetries. Cells are numbered by rows from 0, and a set of them has a bit for each.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace prover {

using Cells = __uint128_t;
using Grid = std::array<Cells, 9>;     // where each digit stands
using Symmetry = std::array<int, 81>;  // where each cell goes
using Group = std::vector<Symmetry>;

constexpr Cells only(int cell) { return Cells{1} << cell; }
constexpr Cells kAll = only(81) - 1;

inline int size(Cells cells) {
  return std::popcount<std::uint64_t>(cells) + std::popcount<std::uint64_t>(cells >> 64);
}
inline int first(Cells cells) {
  const auto low = static_cast<std::uint64_t>(cells);
  return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero<std::uint64_t>(cells >> 64);
}
inline bool within(Cells some, Cells all) { return (some & ~all) == 0; }
/// Takes the first cell out.
inline int pop(Cells& cells) {
  const int cell = first(cells);
  cells &= cells - 1;
  return cell;
}

inline Cells image(Cells cells, const Symmetry& symmetry) {
  Cells moved = 0;
  while (cells != 0) moved |= only(symmetry[pop(cells)]);
  return moved;
}

inline std::uint64_t choose(int all, int some) {
  return some == 0 ? 1 : choose(all - 1, some - 1) * std::max(all, 0) / some;
}

/// Whether one named rule keeps two cells from holding the same digit.
inline bool parts_cells(const std::string& rule, int one, int other) {
  const int down = std::abs(one / 9 - other / 9);
  const int across = std::abs(one % 9 - other % 9);
  const auto share_band = [&](const char* band) {
    return band[one / 9] == band[other / 9] && band[one % 9] == band[other % 9];
  };
  const auto both_in = [&](const std::vector<int>& house) {
    return std::ranges::count(house, one) + std::ranges::count(house, other) == 2;
  };
  const bool rising = both_in({8, 16, 24, 32, 40, 48, 56, 64, 72});
  if (rule == "classic") return down == 0 || across == 0 || share_band("aaabbbccc");
  if (rule == "windoku") return share_band("abbbaccca");  // four windows, and the five houses that they imply
  if (rule == "disjoint") return share_band("abcabcabc");
  if (rule == "x") return rising || both_in({0, 10, 20, 30, 40, 50, 60, 70, 80});
  if (rule == "windoku-x") return parts_cells("windoku", one, other) || parts_cells("x", one, other);
  if (rule == "percent")
    return rising || both_in({10, 11, 12, 19, 20, 21, 28, 29, 30}) ||
           both_in({50, 51, 52, 59, 60, 61, 68, 69, 70});
  if (rule == "asterisk") return both_in({13, 20, 24, 37, 40, 43, 56, 60, 67});
  if (rule == "centre-dot") return both_in({10, 13, 16, 37, 40, 43, 64, 67, 70});
  if (rule == "girandola") return both_in({0, 8, 13, 37, 40, 43, 67, 72, 80});
  if (rule == "anti-knight") return down * across == 2;
  if (rule == "anti-king") return down <= 1 && across <= 1;
  throw std::invalid_argument("no rule is named " + rule);
}

struct Rules {
  std::array<Cells, 81> peers{};
  /// The orders of rows and of columns, transposed or not, that take peers to peers.
  Group symmetries;

  /// As "windoku+anti-king".
  explicit Rules(const std::string& names) {
    std::istringstream list("classic+" + names);
    for (std::string rule; std::getline(list, rule, '+');) {
      for (int pair = 0; pair < 81 * 81; ++pair) {
        if (pair / 81 != pair % 81 && parts_cells(rule, pair / 81, pair % 81))
          peers[pair / 81] |= only(pair % 81);
      }
    }
    // Without windows there may be millions, and a sweep uses those that keep opposite lines opposite.
    keeps_opposites_ =
        names.find("windoku") == std::string::npos && names.find("percent") == std::string::npos;
    for (const bool transposed : {false, true}) order_lines({}, {}, transposed);
  }

  /// Whether the symmetry moves none of the cells, yet turns every solution into another.
  [[nodiscard]] bool is_free_swap(const Symmetry& symmetry, Cells cells) const {
    bool meets_peer = false;
    for (int cell = 0; cell < 81; ++cell) {
      if (within(only(cell), cells) && symmetry[cell] != cell) return false;
      meets_peer |= within(only(symmetry[cell]), peers[cell]);
    }
    return meets_peer;
  }

 private:
  // Says where the first rows and columns go, one of each in turn.
  void order_lines(std::vector<int> rows, std::vector<int> columns, bool transposed) {
    Symmetry symmetry{};
    Cells placed = 0;
    for (int cell = 0; cell < 81; ++cell) {
      if (cell / 9 >= std::ssize(rows) || cell % 9 >= std::ssize(columns)) continue;
      symmetry[cell] =
          transposed ? columns[cell % 9] * 9 + rows[cell / 9] : rows[cell / 9] * 9 + columns[cell % 9];
      placed |= only(cell);
    }
    const Cells targets = image(placed, symmetry);
    for (Cells rest = placed; rest != 0;) {
      const int cell = pop(rest);
      if (image(peers[cell] & placed, symmetry) != (peers[symmetry[cell]] & targets)) return;
    }
    if (placed == kAll) return symmetries.push_back(symmetry);
    std::vector<int>& lines = rows.size() > columns.size() ? columns : rows;
    for (int line = 0; line < 9; ++line) {
      if (std::ranges::count(lines, line) != 0) continue;
      lines.push_back(line);
      if (!keeps_opposites_ || lines.size() < 5 || lines[9 - lines.size()] == 8 - line)
        order_lines(rows, columns, transposed);
      lines.pop_back();
    }
  }

  bool keeps_opposites_;
};

}  // namespace prover
