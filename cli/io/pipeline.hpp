// Work on many threads, with results in order and in bounded memory.
#pragma once

#include <cstdint>
#include <functional>

#include "windoku/cli/vocabulary.hpp"

namespace windoku::cli {

/// Runs on any thread. `worker` is below the number of threads, and no two jobs have the same one at once.
using Job = std::function<Results(int worker)>;

/// Makes a job of at most so many puzzles, or an empty one at the end.
using JobSource = std::function<Job(std::size_t most)>;

/// `deliver` gets the results in the order of their jobs. Neither it nor `next_job` is called twice at once.
/// Jobs are sized to take a few milliseconds. A fault in making or running one is delivered in its place, as
/// results that end the run, so that the work before it is kept. False if any results ended the run.
bool run_pipeline(int threads, const JobSource& next_job, const std::function<void(const Results&)>& deliver);

/// Jobs that share out the numbers from `start` up to `end`.
JobSource jobs_over(std::uint64_t start, std::uint64_t end,
                    std::function<Results(std::uint64_t first, std::uint64_t last, int worker)> work);

/// Calls `work` once on each of so many threads, with its number. A fault in one stops the run, and is thrown
/// on.
void run_on_threads(int threads, const std::function<void(int)>& work);

int available_cores();

}  // namespace windoku::cli
