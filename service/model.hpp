// The flags that choose how the rules are put to a solver, for `export`, `prove` and `solve --stats`.
#pragma once

#include <optional>
#include <string>

#include "windoku/encoding/export.hpp"
#include "windoku/service/puzzle_task.hpp"

namespace windoku::service {

inline constexpr Flag kEncodingFlag = {"encoding", "exactly-one|minimal|sequential",
                                       "the clauses that state the rules", "exactly-one"};
inline constexpr Flag kWithHiddenWindowsFlag = {
    "hidden-windows", "", "add the five windows that follow from the rules (solve's default)"};
inline constexpr Flag kWithoutHiddenWindowsFlag = {"no-hidden-windows", "",
                                                   "leave them out (the default of export and prove)"};

struct Model {
  /// `has_hidden_windows` holds unless a flag says otherwise. Throws a Failure if both flags are given.
  Model(const Options& options, bool has_hidden_windows);

  [[nodiscard]] Rules applied_to(const Rules& rules) const;
  /// The same for a puzzle's rules, with the warning.
  [[nodiscard]] Rules rules_of(PuzzleTask& task) const;
  /// Once in a run, if a flag speaks of hidden windows that the rules lack.
  [[nodiscard]] std::optional<std::string> warning_about(const Rules& rules, const Settings& settings) const;

  Encoding encoding;
  bool hidden_windows;
  bool names_hidden_windows;  ///< One of the two flags was given.
};

}  // namespace windoku::service
