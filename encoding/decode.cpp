#include "windoku/encoding/decode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "windoku/encoding/groups.hpp"
#include "windoku/encoding/transcript.hpp"

namespace windoku {
namespace {

using Kind = Refusal::Kind;

constexpr std::string_view kWhereValuesGo =
    "the values are in the file that 'minisat IN FILE', 'cbc IN solve solution FILE', 'glpsol --lp IN -o "
    "FILE' or 'highs IN --solution_file FILE' writes";

bool is_near(double value, double target) {
  constexpr double kTolerance = 1e-5;  // what glpsol itself allows an integer
  return std::abs(value - target) <= kTolerance;
}

// The verdict goes first: cbc and glpsol list values for an infeasible model too.
std::optional<Refusal> check_form(const Transcript& transcript) {
  const bool cut_short = transcript.claim == Claim::satisfiable && transcript.lacks_end;
  if (!transcript.fault.empty() && !cut_short) return Refusal{Kind::unreadable, transcript.fault};
  if (!transcript.claim) {
    return Refusal{Kind::unreadable, fmt::format("no solver's verdict was found; {}", kWhereValuesGo)};
  }
  if (transcript.claim == Claim::unsatisfiable) {
    return Refusal{Kind::unsatisfiable, "the solver says unsatisfiable: the instance has no solution"};
  }
  if (transcript.claim == Claim::unknown) {
    return Refusal{Kind::unknown, "the solver's verdict is unknown: it stopped before it had an answer"};
  }
  if (transcript.values.empty()) {
    return Refusal{Kind::truncated,
                   fmt::format("the answer is truncated after its verdict; {}", kWhereValuesGo)};
  }
  if (cut_short) return Refusal{Kind::truncated, "the answer is truncated: its end mark is missing"};
  return std::nullopt;
}

Refusal breach(std::string_view what) {
  return {Kind::breaks_rules, fmt::format("the answer breaks the rules: {}", what)};
}

std::optional<Refusal> fill(const Transcript& transcript, Grid& grid) {
  for (const auto& [variable, value] : transcript.values) {
    if (is_near(value, 0) || is_near(value, 1)) continue;
    return Refusal{Kind::fractional, fmt::format("the answer is fractional: {} is {}, not 0 or 1",
                                                 variable_name(variable), value)};
  }
  for (const auto& [variable, value] : transcript.values) {
    if (is_near(value, 0)) continue;
    if (const std::optional<Digit> other = grid[variable.cell]) {
      return breach(fmt::format("{} holds both {} and {}", variable.cell.name(), other->value(),
                                variable.digit.value()));
    }
    grid.place(variable);
  }
  for (const Cell cell : kCells) {
    if (grid[cell]) continue;
    // Solvers may leave out false variables, so only nine denials show that a cell was meant to be empty.
    const auto is_listed = [&](Digit digit) { return transcript.values.contains({cell, digit}); };
    if (std::ranges::all_of(kDigits, is_listed)) return breach(cell.name() + " holds no digit");
    return Refusal{Kind::truncated, "the answer is truncated: it gives no digit for " + cell.name()};
  }
  return std::nullopt;
}

std::optional<Refusal> check_solution(const Grid& grid, const Rules& rules, const Puzzle& puzzle) {
  const std::vector<Clash> clashes = rules.without_hidden_windows().clashes(grid);
  if (!clashes.empty()) {
    const auto& [house, digit, cells] = clashes.front();
    return breach(fmt::format("{} holds {} at both {} and {}", house.name(), digit.value(),
                              cells.first().name(), (cells - CellSet{cells.first()}).first().name()));
  }
  if (const std::vector<Figure> broken = rules.broken_figures(grid); !broken.empty())
    return breach("it does not keep " + broken.front().name());
  for (const auto [cell, digit] : puzzle.struck.list()) {
    if (grid[cell] != digit) continue;
    return Refusal{Kind::breaks_clues,
                   fmt::format("the answer has {} at {}, which the puzzle's marks rule out", digit.value(),
                               cell.name())};
  }
  for (const auto [cell, digit] : puzzle.clues.clues()) {
    if (grid[cell] == digit) continue;
    return Refusal{Kind::breaks_clues, fmt::format("the answer has {} at {}, where the puzzle's clue is {}",
                                                   grid[cell]->value(), cell.name(), digit.value())};
  }
  return std::nullopt;
}

}  // namespace

std::variant<Grid, Refusal> decode(std::string_view answer, const Rules& rules, const Puzzle& puzzle) {
  const Transcript transcript = read_transcript(answer);
  Grid grid;
  std::optional<Refusal> refusal = check_form(transcript);
  if (!refusal) refusal = fill(transcript, grid);
  if (!refusal) refusal = check_solution(grid, rules, puzzle);
  if (refusal) return *refusal;
  return grid;
}

}  // namespace windoku
