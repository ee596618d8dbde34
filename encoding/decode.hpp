// Another solver's answer as a checked grid.
#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "windoku/puzzle/puzzle.hpp"
#include "windoku/puzzle/rules.hpp"

namespace windoku {

/// Why an answer gives no grid.
struct Refusal {
  enum class Kind { unsatisfiable, unknown, unreadable, truncated, fractional, breaks_rules, breaks_clues };

  Kind kind;
  std::string sentence;
};

/// The grid in `answer`, only if it is a solution of `puzzle` under `rules`. transcript.hpp lists the
/// dialects.
std::variant<Grid, Refusal> decode(std::string_view answer, const Rules& rules,
                                   const Puzzle& puzzle = Grid());

}  // namespace windoku
