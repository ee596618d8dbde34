// Work on many threads, with results in order and in bounded memory.
#pragma once

#include <cstdint>
#include <functional>

#include "windoku/cli/vocabulary.hpp"
#include "windoku/service/command.hpp"

namespace windoku::cli {

/// `next_job` makes a job of at most so many puzzles, or an empty one at the end. `work` runs one on any
/// thread: its `worker` is below `threads`, and no two jobs have the same one at once. `deliver` gets the
/// results in the order of their jobs. Neither it nor `next_job` is called twice at once.
///
/// Jobs are sized to take a few milliseconds. A fault in making or running one is delivered in its place, as
/// results that end the run, so that the work before it is kept.
void run_pipeline(int threads, const std::function<Job(std::size_t most)>& next_job,
                  const std::function<Results(const Job&, int worker)>& work, const Flush& deliver);

/// Calls `work` once on each of so many threads, with its number. A fault in one stops the run, and is thrown
/// on.
void run_on_threads(int threads, const std::function<void(int)>& work);

int available_cores();

}  // namespace windoku::cli
