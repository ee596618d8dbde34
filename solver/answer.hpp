#pragma once

#include <string>
#include <string_view>

#include "windoku/puzzle/verdict.hpp"

namespace windoku {

/// The answer of a search that can be cut off. It is not a bool so that `unknown` cannot pass for `no`.
enum class Answer { yes, no, unknown };

inline Answer any_found(Count count) {
  if (count.solutions > 0) return Answer::yes;
  return count.is_exact ? Answer::no : Answer::unknown;
}

/// What to tell of rules that have no solution, by their name if that is known.
inline std::string no_grid_keeps(std::string_view name = "") {
  return "the rules " + std::string(name) + (name.empty() ? "" : " ") +
         "have no solution: no grid keeps them all";
}

}  // namespace windoku
