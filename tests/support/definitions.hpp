// An oracle for figures. It checks a full grid by each rule's definition, from the rules' name alone, and
// shares no code with the program.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace oracle {

class Definitions {
 public:
  explicit Definitions(const std::string& rules) {
    std::istringstream words(rules);
    for (std::string word; std::getline(words, word, '+');) {
      if (word.starts_with("jigsaw:")) regions_ = word.substr(7);
      Rule rule{word.substr(0, word.find(':'))};
      if (rule.kind == "jigsaw") continue;
      const std::size_t equals = std::min(word.find('='), word.size());
      for (std::size_t at = rule.kind.size() + 1; at < equals; at += 4)
        rule.cells.push_back(9 * (word[at + 1] - '1') + word[at + 3] - '1');
      if (equals < word.size()) rule.value = std::stoi(word.substr(equals + 1));
      rules_.push_back(rule);
    }
  }

  /// Houses and chess moves are left to the backtracker.
  [[nodiscard]] bool hold_in(const std::string& grid) const {
    return std::ranges::all_of(rules_, [&](const Rule& rule) {
      Digits digits;
      for (const int cell : rule.cells) digits.push_back(grid[cell] - '0');
      if (digits.empty()) return holds_everywhere(rule.kind, grid);
      return holds_in_any_order(rule, digits) && holds_along(rule, digits);
    });
  }

 private:
  using Digits = std::vector<int>;
  struct Rule {
    std::string kind;
    std::vector<int> cells = {};
    int value = -1;

    [[nodiscard]] int value_or(int usual) const { return value < 0 ? usual : value; }
  };

  static bool holds_in_any_order(const Rule& rule, const Digits& digits) {
    const int sum = std::accumulate(digits.begin(), digits.end(), 0);
    const std::set<int> set(digits.begin(), digits.end());
    const int low = *set.begin();
    const int high = *set.rbegin();
    if (rule.kind == "killer") return set.size() == digits.size() && rule.value_or(sum) == sum;
    if (rule.kind == "xv" || rule.kind == "little-killer") return sum == rule.value;
    if (rule.kind == "odd" || rule.kind == "even") return (sum % 2 == 1) == (rule.kind == "odd");
    if (rule.kind == "white-dot") return high - low == rule.value_or(1);
    if (rule.kind == "black-dot") return high == low * rule.value_or(2);
    if (rule.kind == "renban")
      return set.size() == std::set(rule.cells.begin(), rule.cells.end()).size() &&
             high - low + 1 == std::ssize(set);
    if (rule.kind != "quadruple") return true;
    const std::string listed = std::to_string(rule.value);
    return std::ranges::all_of(listed, [&](char digit) {
      return std::ranges::count(digits, digit - '0') >= std::ranges::count(listed, digit);
    });
  }

  [[nodiscard]] bool holds_along(const Rule& rule, const Digits& digits) const {
    const auto first = digits.begin();
    const auto end = digits.end();
    if (rule.kind == "thermo") return std::adjacent_find(first, end, std::greater_equal()) == end;
    if (rule.kind == "arrow") return digits[0] == std::accumulate(first + 1, end, 0);
    if (rule.kind == "pill") return 10 * digits[0] + digits[1] == std::accumulate(first + 2, end, 0);
    if (rule.kind == "palindrome") return std::equal(first, end, digits.rbegin());
    if (rule.kind == "whisper")
      return std::adjacent_find(first, end,
                                [&](int a, int b) { return std::abs(a - b) < rule.value_or(5); }) == end;
    if (rule.kind == "between")
      return std::all_of(first + 1, end - 1,
                         [&](int digit) { return (digit - digits[0]) * (digit - digits.back()) < 0; });
    if (rule.kind == "sandwich") {
      const auto one = std::find(first, end, 1);
      const auto nine = std::find(first, end, 9);
      return std::accumulate(std::min(one, nine) + 1, std::max(one, nine), 0) == rule.value;
    }
    if (rule.kind != "region-sum") return true;
    std::vector<int> sums;
    for (std::size_t at = 0; at < digits.size(); ++at) {
      if (at == 0 || regions_[rule.cells[at]] != regions_[rule.cells[at - 1]]) sums.push_back(0);
      sums.back() += digits[at];
    }
    return std::ranges::count(sums, sums[0]) == std::ssize(sums);
  }

  [[nodiscard]] bool holds_everywhere(const std::string& kind, const std::string& grid) const {
    for (int one = 0; one < 81; ++one) {
      for (const int other : {one % 9 == 8 ? 81 : one + 1, one + 9}) {
        if (other >= 81) continue;
        const auto has = [&](const std::string& sign) {
          return std::ranges::any_of(rules_, [&](const Rule& rule) {
            return rule.kind == sign && rule.cells == std::vector{one, other};
          });
        };
        const int low = std::min(grid[one], grid[other]) - '0';
        const int high = std::max(grid[one], grid[other]) - '0';
        const bool needs_dot =
            (kind == "non-consecutive" && high == low + 1) || (kind == "negative-ratio" && high == 2 * low);
        if (needs_dot && !has("white-dot") && !has("black-dot")) return false;
        if (kind == "negative-xv" && (low + high == 5 || low + high == 10) && !has("xv")) return false;
      }
    }
    return true;
  }

  std::vector<Rule> rules_;
  std::string regions_ = "111222333111222333111222333444555666444555666444555666777888999777888999777888999";
};

}  // namespace oracle
