#include "windoku/service/generate/other_grades.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "windoku/generator/request/players.hpp"

namespace windoku::service {

void OtherGrades::examine(std::uint64_t number, const Generated& made, Toolbox& tools) {
  const Request& wanted = request_.wanted;
  if (wanted.for_both || wanted.difficulty || (!wanted.rating_tenths && wanted.technique.empty())) return;
  const Rules rules = made.rules.value_or(request_.rules);
  const Rules own = rules_of_player(rules, wanted);
  const Rules other = rules_of_other_player(rules, wanted);
  if (own == other) return;
  const auto grade_under = [&](const Rules& known) {
    const auto& map = tools.get<logic::HouseMap>(known, wanted.allowed);
    return *logic::difficulty_up_to(Difficulty::extreme, map, *made.puzzle);
  };
  const Difficulty grade = grade_under(other);
  if (grade == grade_under(own)) return;
  const std::scoped_lock lock(mutex_);
  differing_.emplace_back(number, grade);
}

std::optional<std::string> OtherGrades::warning(std::uint64_t written) const {
  std::vector<std::string> counts;
  for (const Difficulty grade : kDifficulties) {
    const auto count = std::ranges::count_if(differing_, [&](const auto& each) {
      return each.first < request_.start + written && each.second == grade;
    });
    if (count > 0) counts.push_back(fmt::format("{} {}", count, name_of(grade)));
  }
  if (counts.empty()) return std::nullopt;
  return fmt::format(
      "windoku: warning: a player who {} the hidden windows would put puzzles in another grade: {}, of {} "
      "written; "
      "--for-both makes the request hold for that player too",
      request_.wanted.no_hidden_windows ? "knows" : "does not know", fmt::join(counts, ", "), written);
}

}  // namespace windoku::service
