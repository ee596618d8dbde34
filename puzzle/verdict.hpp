// What a search found out about a puzzle.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "windoku/puzzle/grid.hpp"

namespace windoku {

enum class Status {
  unique,    ///< One solution, and a finished search for a second.
  multiple,  ///< Two solutions were found.
  none,      ///< A finished search found no solution.
  unknown,   ///< The search was cut off first.
};

/// "unique", "multiple", "none" or "unknown".
std::string_view name_of(Status status);

struct Verdict {
  Status status = Status::unknown;
  /// Set for `unique` and `multiple`. Which solution of an ambiguous puzzle it is may change between calls.
  std::optional<Grid> solution;
  /// Set for `multiple`: a different solution.
  std::optional<Grid> second_solution;
};

struct Count {
  std::uint64_t solutions = 0;
  /// False when the limit or the cutoff ended the search: there are then at least `solutions`.
  bool is_exact = false;

  [[nodiscard]] Status status() const;
};

}  // namespace windoku
