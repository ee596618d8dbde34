// What the flags of `generate` ask for.
#pragma once

#include "windoku/generator/generator.hpp"
#include "windoku/service/command.hpp"

namespace windoku::service {

std::vector<Flag> generate_flags();

struct GenerateRequest {
  /// Refuses what no puzzle can meet, and draws a seed if none is given.
  explicit GenerateRequest(const Call& call);

  /// Whether each puzzle gets regions or figures of its own.
  [[nodiscard]] bool draws_rules() const;

  /// The thread's own, which it keeps for later requests of this kind.
  Generator& generator(Toolbox& tools) const;

  /// Advice for a run that made no puzzle. `nearest` is the best clue count among the puzzles that had the
  /// steps asked for, or 0.
  [[nodiscard]] std::string what_to_relax(int nearest) const;

  Settings settings;
  Rules rules;  ///< Without the regions and figures that each puzzle gets anew.
  Request wanted;
  /// The same for all requests that one Generator can serve.
  std::string key;
  std::uint64_t start;  ///< The first puzzle's number.
  std::uint64_t end;
  std::uint64_t seed = 0;
  std::vector<std::string_view> demands;  ///< The flags given that a puzzle may be out of reach for.
  std::vector<std::string> remarks;       ///< To show before the work starts.
};

/// Throws a Failure if --rules has a bare name, such as "killer", which means nothing to other commands.
void refuse_names_to_draw(const Options& options);

/// The given seed, or a new one, of which `remarks` then tell.
std::uint64_t seed_of(const Options& options, std::vector<std::string>& remarks);

/// If no puzzle with so few clues is known, throws a Failure or, given a --time-limit, adds a remark.
void check_is_known(const Options& options, const Rules& rules, Symmetry symmetry, int clues,
                    std::vector<std::string>& remarks);

}  // namespace windoku::service
