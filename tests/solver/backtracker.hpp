// An oracle for any rules. It reads their name and a puzzle's text, and shares no code with the program.
#pragma once

#include <array>
#include <bit>
#include <cstdlib>
#include <sstream>
#include <string>
#include <vector>

namespace oracle {

class Backtracker {
 public:
  explicit Backtracker(const std::string& rules) {
    std::vector<std::string> names;
    std::istringstream words(rules);
    for (std::string name; std::getline(words, name, '+');) names.push_back(name);
    for (int one = 0; one < 81; ++one) {
      for (int other = 0; other < 81; ++other) {
        const bool share_box = one / 27 == other / 27 && one % 9 / 3 == other % 9 / 3;
        bool differ = one / 9 == other / 9 || one % 9 == other % 9 ||
                      (share_box && rules.find("jigsaw") == std::string::npos);
        for (const std::string& name : names) differ = differ || forbids(name, one, other);
        if (differ && one != other) peers_[one].push_back(other);
      }
    }
  }

  /// Up to `most` solutions of 81 cells or of 729 pencil marks.
  [[nodiscard]] std::vector<std::string> solve(const std::string& puzzle, std::size_t most) const {
    Digits digits{};
    for (int cell = 0; cell < 81; ++cell) {
      for (int digit = 0; digit < 9; ++digit) {
        const bool allowed = puzzle.size() == 81 ? puzzle[cell] == '.' || puzzle[cell] == '1' + digit
                                                 : puzzle[9 * cell + digit] != '.';
        if (allowed) digits[cell] |= 1U << digit;
      }
    }
    std::vector<std::string> found;
    search(digits, std::string(81, '.'), most, found);
    return found;
  }

 private:
  using Digits = std::array<unsigned, 81>;

  static int window_of(int cell) {
    const int row = cell / 9;
    const int column = cell % 9;
    return row % 4 == 0 || column % 4 == 0 ? 0 : 1 + row / 4 * 2 + column / 4;
  }

  static bool forbids(const std::string& name, int one, int other) {
    const int down = std::abs(one / 9 - other / 9);
    const int across = std::abs(one % 9 - other % 9);
    const auto both_in = [&](const std::string& cells) {
      const auto has = [&](int cell) {
        return cells.find({'r', static_cast<char>('1' + cell / 9), 'c', static_cast<char>('1' + cell % 9)}) !=
               std::string::npos;
      };
      return has(one) && has(other);
    };
    const int window = window_of(one) == window_of(other) ? window_of(one) : 0;
    const bool rising = one / 9 + one % 9 == 8 && other / 9 + other % 9 == 8;
    const bool diagonal = rising || (one % 10 == 0 && other % 10 == 0);
    if (name == "windoku") return window != 0;
    if (name == "x") return diagonal;
    if (name == "windoku-x") return window != 0 || diagonal;
    if (name == "percent") return window == 1 || window == 4 || rising;
    if (name == "disjoint") return down % 3 == 0 && across % 3 == 0;
    if (name == "asterisk") return both_in("r2c5r3c3r3c7r5c2r5c5r5c8r7c3r7c7r8c5");
    if (name == "centre-dot") return both_in("r2c2r2c5r2c8r5c2r5c5r5c8r8c2r8c5r8c8");
    if (name == "girandola") return both_in("r1c1r1c9r2c5r5c2r5c5r5c8r8c5r9c1r9c9");
    if (name == "anti-knight") return down * across == 2;
    if (name == "anti-king") return down < 2 && across < 2;
    if (name.starts_with("jigsaw:")) return name[7 + one] == name[7 + other];
    return name.starts_with("house:") && both_in(name);
  }

  void search(const Digits& digits, std::string grid, std::size_t most,
              std::vector<std::string>& found) const {
    int tightest = -1;
    for (int cell = 0; cell < 81; ++cell) {
      if (grid[cell] == '.' &&
          (tightest < 0 || std::popcount(digits[cell]) < std::popcount(digits[tightest])))
        tightest = cell;
    }
    if (tightest < 0) return found.push_back(grid);
    for (int digit = 0; digit < 9 && found.size() < most; ++digit) {
      if ((digits[tightest] >> digit & 1) == 0) continue;
      Digits left = digits;
      for (const int peer : peers_[tightest]) left[peer] &= ~(1U << digit);
      grid[tightest] = static_cast<char>('1' + digit);
      search(left, grid, most, found);
    }
  }

  std::array<std::vector<int>, 81> peers_;
};

}  // namespace oracle
