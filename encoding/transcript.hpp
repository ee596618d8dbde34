// What another solver wrote, whatever its dialect. Nothing is checked against the rules here.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "windoku/puzzle/cell.hpp"

namespace windoku {

enum class Claim { satisfiable, unsatisfiable, unknown };

struct Transcript {
  std::optional<Claim> claim;
  /// The variables that were listed; true is 1 and false is 0.
  std::map<Placement, double> values;
  /// The dialect has an end mark, and it has not come.
  bool lacks_end = false;
  /// The first thing that made no sense, as a sentence.
  std::string fault;
};

/// Reads the SAT competition's format (cadical, picosat), MiniSat's result file, the solution files of cbc,
/// HiGHS and SCIP, and glpsol's report (-o) or raw solution (-w). Other lines are taken for the solver's log,
/// and variables past the 729 for an encoding's helpers.
Transcript read_transcript(std::string_view text);

}  // namespace windoku
