// What `generate` and `hunt` have in common.
#pragma once

#include "windoku/cli/arguments.hpp"
#include "windoku/generator/generator.hpp"

namespace windoku::cli {

inline constexpr Flag kSeedFlag = {"seed", "N",
                                   "start the random draws from N (default: draw one and report it)"};

/// The given seed, or a new one, which is reported.
std::uint64_t seed_of(const Arguments& arguments);

/// Throws a Failure if no puzzle with so few clues is known and there is no --time-limit.
void check_is_known(const Arguments& arguments, const Rules& rules, int clues);

}  // namespace windoku::cli
