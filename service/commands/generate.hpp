// New puzzles as records.
#pragma once

#include <functional>

#include "windoku/generator/generator.hpp"
#include "windoku/service/settings.hpp"

namespace windoku::service {

struct GenerateRequest {
  /// Refuses what no puzzle can meet, and draws a seed if none is given.
  GenerateRequest(const Options& options, const Surroundings& surroundings);

  /// One for each thread.
  [[nodiscard]] Generator make_generator() const { return Generator(rules, wanted, settings.engine); }

  Settings settings;
  Rules rules;  ///< Without the regions, if each puzzle gets new ones.
  Request wanted;
  Writer writer;
  std::uint64_t start;  ///< The first puzzle's number.
  std::uint64_t end;
  std::uint64_t seed = 0;
  bool has_time_limit;
  bool fills_file;
  std::vector<std::string_view> demands;  ///< The flags given that a puzzle may be out of reach for.
  std::vector<std::string> remarks;       ///< To show before the work starts.
};

/// The puzzles numbered from `first` up to `last`. `on_progress` is told the best clue count so far.
Results generate(const GenerateRequest& request, Generator& generator, std::uint64_t first,
                 std::uint64_t last, const std::function<void(int)>& on_progress = nullptr);

/// The given seed, or a new one, of which `remarks` then tell.
std::uint64_t seed_of(const Options& options, std::vector<std::string>& remarks);

/// If no puzzle with so few clues is known, throws a Failure or, given a --time-limit, adds a remark.
void check_is_known(const Options& options, const Rules& rules, int clues, std::vector<std::string>& remarks);

}  // namespace windoku::service
