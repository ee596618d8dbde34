// The puzzles of earlier volumes, which `convert --exclude` is not to repeat.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "windoku/service/settings.hpp"

namespace windoku::service {

inline constexpr Flag kExcludeFlag = {
    "exclude", "FILE", "drop each puzzle that is equivalent to one in FILE, or shares its solution", "",
    Source::files};

/// What a puzzle can have in common with another.
struct Traits {
  /// Requires a verdict that is not `unknown`.
  Traits(const Puzzle& puzzle, const Rules& rules, const Verdict& verdict, Toolbox& tools);

  std::string form;                    ///< The same for equivalent puzzles.
  std::string cells;                   ///< As they stand, whatever the houses. Empty if it has figures.
  std::vector<std::string> solutions;  ///< The forms of its one solution.
  std::optional<std::string> warning;  ///< If it has none, or several.
};

/// Immutable, so threads can share one.
class Exclusion {
 public:
  /// Reads the flag's texts, and adds the warnings about them to `remarks`. Nothing at the cutoff. Throws a
  /// Failure for an unreadable record, since its repeats would pass.
  static std::optional<Exclusion> read(const Options& options, const Settings& settings, Toolbox& tools,
                                       std::vector<std::string>& remarks);

  /// Such as "it is equivalent to volume-1.txt:14", or nothing for a new puzzle.
  [[nodiscard]] std::optional<std::string> objection_to(const Traits& traits) const;

 private:
  // Where each first stands.
  std::map<std::string, std::string> forms_;
  std::map<std::string, std::string> solutions_;
};

}  // namespace windoku::service
