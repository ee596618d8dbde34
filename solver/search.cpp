#include "windoku/solver/search.hpp"

#include <algorithm>
#include <cassert>

#include "windoku/solver/hybrid_search.hpp"

namespace windoku {
namespace {

[[maybe_unused]] bool is_sound(const Verdict& verdict, const Rules& rules, const Puzzle& puzzle) {
  const auto solves = [&](const std::optional<Grid>& grid) {
    return !grid || (rules.is_solution(*grid) && puzzle.admits(*grid));
  };
  return solves(verdict.solution) && solves(verdict.second_solution) &&
         (!verdict.second_solution || verdict.second_solution != verdict.solution);
}

}  // namespace

Verdict Search::solve(const Puzzle& puzzle, const Cutoff& cutoff) {
  Verdict verdict;
  const auto keep = [&verdict](const Grid& found) {
    (verdict.solution ? verdict.second_solution : verdict.solution) = found;
  };
  verdict.status = enumerate(puzzle, 2, keep, cutoff).status();
  if (verdict.status == Status::unknown) verdict.solution.reset();
  assert(is_sound(verdict, rules_, puzzle));
  return verdict;
}

// In slices, so that a cutoff leaves few gaps among the verdicts.
std::vector<Verdict> Search::solve_all(std::span<const Grid> puzzles, const Cutoff& cutoff) {
  constexpr std::size_t kSlice = 8192;
  std::vector<Verdict> verdicts(puzzles.size());
  for (std::size_t at = 0; at < puzzles.size(); ++at) {
    if (at % kSlice == 0) {
      const std::size_t size = std::min(kSlice, puzzles.size() - at);
      solve_together(puzzles.subspan(at, size), std::span(verdicts).subspan(at, size), cutoff);
    }
    if (verdicts[at].status == Status::unknown) verdicts[at] = solve(puzzles[at], cutoff);
    assert(is_sound(verdicts[at], rules_, puzzles[at]));
  }
  return verdicts;
}

void Search::pursue_all(std::span<Inquiry* const> inquiries, const Cutoff& cutoff) {
  pursue_together(inquiries, cutoff);
  for (Inquiry* const inquiry : inquiries) {
    while (inquiry->doubt() != nullptr) settle_doubt(*inquiry, cutoff);
  }
}

void Search::settle_doubt(Inquiry& inquiry, const Cutoff& cutoff) {
  const Doubt& doubt = *inquiry.doubt();
  inquiry.answer(has_other_solution(doubt.puzzle, doubt.solution, doubt.cells, cutoff));
}

Answer Search::rules_have_solution(const Cutoff& cutoff) {
  Grid clues;
  if (rules_.only_forbid_repeats()) {
    if (clue_record(rules_)) return Answer::yes;  // puzzles are published for them
    // Digits can be renamed, so if there is a grid, there is one with this first row.
    for (const Digit digit : kDigits) clues.place(Cell(0, digit.index()), digit);
  }
  return any_found(enumerate(clues, 1, nullptr, cutoff));
}

// Each blank cell takes the first digit, in a random order, that leaves a solution. So only verdicts count.
Answer Search::draw_solution(const Grid& clues, Random& random, std::uint64_t /*patience*/,
                             const Cutoff& cutoff, Grid& solution) {
  Grid chosen = clues;
  const SolutionVisitor keep = [&solution](const Grid& found) { solution = found; };
  Answer answer = any_found(enumerate(chosen, 1, keep, cutoff));
  for (CellSet blank = ~clues.filled_cells(); answer == Answer::yes && !blank.empty();) {
    const Cell cell = random.pick(blank);
    blank.erase(cell);
    std::array<Digit, kSide> digits = kDigits;
    random.shuffle(digits);
    for (const Digit digit : digits) {
      chosen.place(cell, digit);
      answer = solution[cell] == digit ? Answer::yes : any_found(enumerate(chosen, 1, keep, cutoff));
      if (answer != Answer::no) break;
    }
  }
  return answer;
}

std::unique_ptr<Search> make_search(const Rules& rules, Engine engine) {
  if (engine == Engine::sat) return std::make_unique<SatSearch>(rules);
  return std::make_unique<HybridSearch>(rules);
}

}  // namespace windoku
