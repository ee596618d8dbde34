#include <fmt/format.h>

#include <span>

#include "windoku/encoding/export.hpp"
#include "windoku/encoding/groups.hpp"

namespace windoku {
namespace {

// Nine to a line, since readers of the format limit a line's length.
std::string joined(std::span<const Placement> variables, std::string_view separator) {
  std::string text;
  for (std::size_t i = 0; i < variables.size(); ++i) {
    if (i > 0) text += fmt::format("{}{}", i % kSide == 0 ? "\n" : "", separator);
    text += variable_name(variables[i]);
  }
  return text;
}

std::string constraint(std::string_view name, std::span<const Placement> terms, std::string_view bound) {
  return fmt::format(" {}: {} {}\n", name, joined(terms, " + "), bound);
}

}  // namespace

// The cell family comes first, so a solver that numbers variables as it meets them gives each its DIMACS
// number. The objective has a term because glpsol refuses an empty one.
std::string to_lp(const Instance& instance) {
  std::string text = fmt::format(
      "\\ rules: {}\n\\ puzzle: {}\n\\ x_ROW_COLUMN_DIGIT is 1 when that cell holds that digit\n"
      "Minimize\n obj: 0 x_1_1_1\nSubject To\n",
      instance.rules.name(), instance.puzzle.to_string());
  const std::vector<Family> families = families_of(instance.rules);
  for (const Family& family : families) {
    text += fmt::format("\\ {}\n", family.name);
    for (const Group& group : family.groups)
      text += constraint(group.name, group.members, group.needs_one ? "= 1" : "<= 1");
  }
  for (const Placement& clue : instance.puzzle.clues()) {
    text +=
        constraint(fmt::format("clue_{}_{}", clue.cell.row() + 1, clue.cell.column() + 1), {&clue, 1}, "= 1");
  }
  if (!instance.struck.empty()) text += constraint("pencil_marks", instance.struck.list(), "= 0");
  if (instance.blocked) {
    text += constraint("blocked_solution", require_full(*instance.blocked).clues(),
                       fmt::format("<= {}", kCellCount - 1));
  }
  text += "Binary\n";
  for (const Group& cell : families.front().groups) text += fmt::format(" {}\n", joined(cell.members, " "));
  return text + "End\n";
}

}  // namespace windoku
