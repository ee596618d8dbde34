// How many puzzles a front end should ask of a run at once.
#pragma once

#include <algorithm>
#include <atomic>

#include "windoku/puzzle/cutoff.hpp"

namespace windoku::service {

/// Large jobs spare the hand-overs and writes; small ones keep results prompt and threads evenly loaded.
/// Threads may share one.
struct JobSizer {
  /// Of a job that began at `start`, and has just finished so many puzzles.
  void learn(Cutoff::Clock::time_point start, std::size_t finished) {
    const double growth = std::min(2.0, job_time / (Cutoff::Clock::now() - start));
    size = static_cast<std::size_t>(std::clamp(growth * static_cast<double>(finished), 1.0, largest));
  }

  std::chrono::duration<double> job_time;
  double largest = 8192;
  std::atomic<std::size_t> size = 1;
};

}  // namespace windoku::service
