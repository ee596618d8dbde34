// What the shared flags mean.
#pragma once

#include "windoku/formats/write/writer.hpp"
#include "windoku/service/options.hpp"
#include "windoku/service/results.hpp"
#include "windoku/solver/solver.hpp"

namespace windoku::service {

/// What only the front end knows.
struct Surroundings {
  Cutoff cutoff;                 ///< With the time limit in it.
  Format format = Format::line;  ///< Unless --format names one.
  bool colour = false;
  int width = 0;  ///< The columns at which to wrap prose; 0 for none.
};

struct Settings {
  /// Throws a Failure for a bad value, and for rules that no grid keeps.
  Settings(const Options& options, const Surroundings& surroundings);

  /// The rules of a record: those named, else its own, else Windoku. Its region map replaces their boxes.
  [[nodiscard]] Rules rules_for(const Record& record) const;

  /// The warning that is due if the rules named are not those that the record states.
  [[nodiscard]] std::optional<std::string> overruling_of(const Record& record) const;

  /// For a command that reads no records.
  [[nodiscard]] Rules rules() const { return named_rules.value_or(Rules()); }

  /// The columns are the keys that CSV shows before the note, and after it.
  [[nodiscard]] Writer writer(std::vector<std::string_view> columns,
                              std::vector<std::string_view> later_columns = {}) const;

  std::optional<Rules> named_rules;
  Engine engine;
  Format format;
  bool colour;
  int width;
  Cutoff cutoff;
};

/// `cutoff`, but no later than --time-limit from now.
Cutoff with_time_limit(const Cutoff& cutoff, const Options& options);

/// For a command that has no use for pencil marks, and must not drop them.
std::string refusal_of_marks(std::string_view command);

/// Throws a Failure if no grid keeps the rules, and that is quick to show.
void require_solvable(const Rules& rules, const Cutoff& cutoff);

}  // namespace windoku::service
