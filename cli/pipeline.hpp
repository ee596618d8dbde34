// Work on many threads, with results in order and in bounded memory.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "windoku/cli/exit_code.hpp"

namespace windoku::cli {

/// What one job made.
struct Results {
  std::string text;
  std::vector<std::string> errors;
  std::vector<std::string> remarks;  ///< Hidden by -q.
  std::size_t finished = 0;          ///< Puzzles.
  ExitCode exit = ExitCode::done;
  /// Nothing after these results is to be written, so that the output is an unbroken run.
  bool ends_run = false;

  void raise(ExitCode code) { exit = std::max(exit, code); }
};

/// Runs on any thread. `worker` is below the number of threads, and no two jobs have the same one at once.
using Job = std::function<Results(int worker)>;

/// `next_job` makes a job of at most so many puzzles, or an empty one at the end; `deliver` gets the results
/// in that order. Neither is called twice at once. Jobs are sized to take a few milliseconds.
void run_pipeline(int threads, const std::function<Job(std::size_t most)>& next_job,
                  const std::function<void(const Results&)>& deliver);

int available_cores();

}  // namespace windoku::cli
