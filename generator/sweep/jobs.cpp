#include "windoku/generator/sweep/jobs.hpp"

#include <algorithm>
#include <stdexcept>

#include "windoku/generator/sweep/base_jobs.hpp"
#include "windoku/generator/sweep/pattern_jobs.hpp"

namespace windoku::sweep {

Jobs::Jobs(const Scope& scope) : scope_(scope) {
  require_sweepable(scope.rules);
  if (scope.clues < kSide - 1) {
    throw std::invalid_argument(
        "no puzzle with fewer than 8 clues is unique, since two unused digits could be swapped");
  }
}

std::size_t Jobs::kind_of(int job) const {
  return std::ranges::upper_bound(first_jobs_, job) - first_jobs_.begin() - 1;
}

std::unique_ptr<const Jobs> jobs_for(const Scope& scope) {
  if (scope.symmetry == Symmetry::none) return std::make_unique<BaseJobs>(scope.rules, scope.clues);
  return std::make_unique<PatternJobs>(scope);
}

void require_sweepable(const Rules& rules) {
  if (rules.only_forbid_repeats()) return;
  throw std::invalid_argument("a sweep renames digits, which cages, lines and dots do not allow");
}

std::uint32_t digest_of(std::string_view text) {
  std::uint64_t hash = text.size();
  for (const char letter : text) hash = Random::mix(hash + static_cast<unsigned char>(letter));
  return static_cast<std::uint32_t>(hash);
}

}  // namespace windoku::sweep
