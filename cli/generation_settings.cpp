#include "windoku/cli/generation_settings.hpp"

#include <fmt/format.h>

#include <random>

#include "windoku/cli/console.hpp"
#include "windoku/cli/exit_code.hpp"

namespace windoku::cli {

std::uint64_t seed_of(const Arguments& arguments) {
  if (const auto given = arguments.integer(kSeedFlag, 0)) return *given;
  std::random_device device;
  // 53 bits, which survive any JSON reader.
  const std::uint64_t seed = (std::uint64_t{device()} << 32 | device()) >> 11;
  console::inform(fmt::format("seed {}", seed));
  return seed;
}

void check_is_known(const Arguments& arguments, const Rules& rules, int clues) {
  const int record = fewest_known_clues(rules.variant());
  if (clues >= record) return;
  const std::string fact = fmt::format("no {} puzzle with {} clues is known (the record is {})",
                                       name_of(rules.variant()), clues, record);
  if (!arguments.has(kTimeLimitFlag)) throw Failure(fact + "; give --time-limit to search all the same");
  console::inform(fact + "; searching until the time limit");
}

}  // namespace windoku::cli
