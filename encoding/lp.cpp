#include <fmt/format.h>

#include <span>

#include "windoku/encoding/export.hpp"
#include "windoku/encoding/groups.hpp"
#include "windoku/puzzle/figures/diagram.hpp"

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

// One unit flows from the root to the end, and a cell's digit lies on an edge that the flow takes. With whole
// digits there is one such path at most, so the flow's variables need not be whole.
std::string flow_constraints(const Diagram& diagram, std::size_t number) {
  std::string text;
  std::vector<std::string> balances = {""};
  for (std::size_t place = 0; place < diagram.layers.size(); ++place) {
    const Diagram::Layer& layer = diagram.layers[place];
    const std::string name = fmt::format("{}_{}", number, place + 1);
    std::vector<std::string> arriving(layer.edges.size());
    std::array<std::string, kSide> carrying;
    for (std::size_t index = 0; index < layer.edges.size(); ++index) {
      const Diagram::Edge& edge = layer.edges[index];
      const std::string flow = fmt::format("f_{}_{}", name, index + 1);
      balances[edge.from] += "\n + " + flow;
      arriving[edge.to] += "\n - " + flow;
      for (const Digit digit : edge.digits) carrying[digit.index()] += "\n - " + flow;
    }
    for (int node = 0; node < layer.nodes; ++node)
      text += fmt::format(" node_{}_{}:{} = {}\n", name, node + 1, balances[node], place == 0 ? 1 : 0);
    for (const Digit digit : kDigits) {
      text += fmt::format(" layer_{}_digit_{}: {}{} <= 0\n", name, digit.value(),
                          variable_name({layer.cell, digit}), carrying[digit.index()]);
    }
    balances = std::move(arriving);
  }
  return text;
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
  std::size_t number = 0;
  for (const Diagram& diagram : instance.rules.diagrams()) {
    text += fmt::format("\\ {}\n{}", instance.rules.figures()[diagram.figure].name(),
                        flow_constraints(diagram, ++number));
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
