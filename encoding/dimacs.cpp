#include <fmt/format.h>

#include <algorithm>

#include "windoku/encoding/cnf.hpp"
#include "windoku/encoding/export.hpp"

namespace windoku {
namespace {

std::string line_of(const Clause& clause) {
  std::string line;
  for (const Literal literal : clause) line += std::to_string(literal.dimacs()) + ' ';
  return line + "0\n";
}

std::string model_counters_line() {
  std::string line = "c p show";
  for (int variable = 1; variable <= kVariableCount; ++variable) line += ' ' + std::to_string(variable);
  return line + " 0\n";
}

}  // namespace

std::string_view name_of(Encoding encoding) {
  constexpr std::array<std::string_view, kEncodings.size()> kNames = {"exactly-one", "minimal", "sequential"};
  return kNames.at(static_cast<std::size_t>(encoding));
}

// Every comment stands before the header, where all parsers accept one of any length. None holds a user's
// text or a flag, since the cadical program takes options from comments.
std::string to_dimacs(const Instance& instance, Encoding encoding) {
  std::string comments = fmt::format(
      "c rules: {}\nc puzzle: {}\n"
      "c variable 81*(row-1) + 9*(column-1) + digit is true when that cell holds that digit\n",
      instance.rules.name(), instance.puzzle.to_string());
  std::string clauses;
  std::size_t count = 0;
  int variables = kVariableCount;
  for (const Section& section : encode(instance, encoding)) {
    comments +=
        fmt::format("c {}: clauses {} to {}\n", section.name, count + 1, count + section.clauses.size());
    count += section.clauses.size();
    for (const Clause& clause : section.clauses) {
      clauses += line_of(clause);
      variables = std::max(variables, std::ranges::max(clause).dimacs());
    }
  }
  if (variables > kVariableCount)
    comments += fmt::format("c variables {} to {} are {}helpers\n", kVariableCount + 1, variables,
                            instance.rules.figures().empty() ? "the counters' " : "");
  return fmt::format("{}{}p cnf {} {}\n{}", comments, model_counters_line(), variables, count, clauses);
}

}  // namespace windoku
