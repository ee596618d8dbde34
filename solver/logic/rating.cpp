#include "windoku/solver/logic/rating.hpp"

#include <algorithm>

#include "windoku/solver/logic/effort.hpp"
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

struct Rater::Tools {
  Solver solver;
  logic::HouseMap map;
};

Rater::Rater(const Rules& rules)
    : tools_(std::make_unique<Tools>(Tools{Solver(rules, Engine::hybrid), logic::HouseMap(rules)})) {}
Rater::Rater(Rater&& other) noexcept = default;
Rater& Rater::operator=(Rater&& other) noexcept = default;
Rater::~Rater() = default;

Assessment Rater::rate(const Puzzle& puzzle, const Cutoff& cutoff) {
  const Status status = tools_->solver.solve(puzzle, cutoff).status;
  if (status != Status::unique) return {status};
  return logic::assess_unique(tools_->map, puzzle, cutoff).assessment;
}

Analysis Rater::analyse(const Puzzle& puzzle, const Cutoff& cutoff) {
  const Status status = tools_->solver.solve(puzzle, cutoff).status;
  return status == Status::unique ? logic::analyse_unique(tools_->map, puzzle, cutoff) : Analysis{{status}};
}

Assessment rate(const Rules& rules, const Grid& puzzle, const Cutoff& cutoff) {
  return rate(rules, Puzzle(puzzle), cutoff);
}

Assessment rate(const Rules& rules, const Puzzle& puzzle, const Cutoff& cutoff) {
  struct Kept {
    Rules rules;
    Rater rater{rules};
  };
  // One with hidden windows and one without, since callers compare the two.
  thread_local std::array<std::optional<Kept>, 2> last;
  std::optional<Kept>& kept = last[rules.has(HouseKind::hidden_window) ? 1 : 0];
  if (!kept || kept->rules != rules) kept = Kept{rules};
  return kept->rater.rate(puzzle, cutoff);
}

}  // namespace windoku
