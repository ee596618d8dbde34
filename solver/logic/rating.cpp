#include "windoku/solver/logic/rating.hpp"

#include <algorithm>

#include "windoku/solver/logic/path.hpp"
#include "windoku/solver/solver.hpp"

namespace windoku {

std::string_view name_of(Difficulty difficulty) {
  constexpr std::array<std::string_view, 5> kNames = {"easy", "medium", "hard", "expert", "extreme"};
  return kNames.at(static_cast<std::size_t>(difficulty));
}

Difficulty Rating::difficulty() const {
  return *std::ranges::find_if(kDifficulties,
                               [&](Difficulty each) { return tenths <= logic::ceiling_of(each); });
}

std::string Rating::to_string() const {
  return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

Assessment rate(const Rules& rules, const Grid& puzzle, const Cutoff& cutoff) {
  const Status status = Solver(rules, Engine::hybrid).solve(puzzle, cutoff).status;
  if (status != Status::unique) return {status};
  const auto rating = logic::rate_unique(logic::Board(rules), puzzle, logic::kNoCeiling, cutoff);
  return {rating ? Status::unique : Status::unknown, rating};
}

}  // namespace windoku
