#include "windoku/generator/steering.hpp"

#include <algorithm>

#include "windoku/solver/logic/path.hpp"

namespace windoku {
namespace {

bool is_for_newspapers(Difficulty difficulty) { return difficulty <= Difficulty::medium; }

}  // namespace

Steering::Steering(Searcher& searcher, const Plan& plan, Difficulty difficulty, Random& random,
                   const Cutoff& cutoff)
    : plan_(plan),
      difficulty_(difficulty),
      random_(random),
      cutoff_(cutoff),
      searcher_(searcher),
      drawn_rules_(searcher.rules().without_hidden_windows()),
      board_(searcher.rules()),
      readers_board_(is_for_newspapers(difficulty) ? drawn_rules_ : searcher.rules()) {}

bool Steering::has_difficulty(const Draft& draft) const {
  const auto has_it_on = [&](const logic::Board& board) {
    return logic::difficulty_up_to(difficulty_, board, draft.puzzle(), cutoff_) == difficulty_;
  };
  return (!is_for_newspapers(difficulty_) || has_it_on(readers_board_)) && has_it_on(board_);
}

bool Steering::steer(Draft& draft) {
  if (difficulty_ != Difficulty::extreme && !cells_out_of_reach(draft).empty()) {
    if (!ease(draft)) return false;
    trim(draft, draft.given);
    if (is_for_newspapers(difficulty_)) thin_out(draft);
  }
  if (!has_difficulty(draft)) return false;
  pad(draft);
  return true;
}

// The cells still blank when the steps of this difficulty run out.
CellSet Steering::cells_out_of_reach(const Draft& draft) const {
  logic::Position position(readers_board_, draft.puzzle());
  logic::advance(position, logic::ceiling_of(difficulty_), cutoff_);
  return position.blank_cells();
}

std::vector<CellSet> Steering::shuffled_orbits_in(CellSet cells) {
  std::vector<CellSet> orbits = plan_.free_orbits;
  std::erase_if(orbits, [&](CellSet orbit) { return !orbit.meets(cells); });
  random_.shuffle(orbits);
  return orbits;
}

// Gives clues where the player is stuck, until the puzzle is no longer too hard.
bool Steering::ease(Draft& draft) {
  for (CellSet stuck; !(stuck = cells_out_of_reach(draft)).empty();) {
    const std::vector<CellSet> orbits = shuffled_orbits_in(stuck);
    if (orbits.empty() || cutoff_.reached()) return false;
    draft.given |= orbits.front();
  }
  return true;
}

// Takes away each clue that the puzzle can lose without becoming too hard.
void Steering::trim(Draft& draft, CellSet suspects) {
  for (const CellSet orbit : shuffled_orbits_in(suspects)) {
    const Draft fewer{draft.solution, draft.given - orbit};
    if (Remover(searcher_, Judge::vector, draft, cutoff_).can_remove(orbit) &&
        cells_out_of_reach(fewer).empty())
      draft = fewer;
  }
}

// Simple puzzles need more clues than minimal ones have. Giving one more often lets two others go.
void Steering::thin_out(Draft& draft) {
  constexpr int kMostFruitlessTrades = 60;
  for (int fruitless = 0; fruitless < kMostFruitlessTrades && draft.given.size() > plan_.counts.back();
       ++fruitless) {
    const std::vector<CellSet> absent = shuffled_orbits_in(~draft.given);
    if (absent.empty() || cutoff_.reached()) return;
    Draft traded{draft.solution, draft.given | absent.front()};
    trim(traded, draft.given);
    if (traded.given.size() < draft.given.size()) fruitless = 0;
    if (traded.given.size() <= draft.given.size()) draft = traded;
  }
}

// Gives clues that leave the difficulty as it is, toward a count drawn from the allowed ones.
void Steering::pad(Draft& draft) {
  if (draft.given.size() >= plan_.counts.front()) return;
  const int goal = random_.pick(plan_.counts);
  std::vector<CellSet> absent = shuffled_orbits_in(~draft.given);
  while (!absent.empty() && draft.given.size() < goal) {
    const Draft more{draft.solution, draft.given | absent.back()};
    absent.pop_back();
    const int missing = goal - more.given.size();
    // Once the goal is out of reach, the nearer the better.
    const bool spoils_goal =
        missing < 0 || (!sums_of(absent)[missing] && sums_of(absent)[goal - draft.given.size()]);
    if (!spoils_goal && has_difficulty(more)) draft = more;
  }
}

}  // namespace windoku
