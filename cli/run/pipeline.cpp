#include "windoku/cli/run/pipeline.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include <atomic>
#include <chrono>
#include <future>

#include "windoku/cli/io/interrupt.hpp"
#include "windoku/service/job_sizer.hpp"

namespace windoku::cli {
namespace {

Results results_of(const std::exception& fault) {
  return {.errors = {std::string("windoku: ") + fault.what()}, .exit = ExitCode::error, .ends_run = true};
}

}  // namespace

void run_pipeline(int threads, const std::function<Job(std::size_t most)>& next_job,
                  const std::function<Results(const Job&, int worker)>& work, const Flush& deliver) {
  constexpr std::size_t kJobsPerThread = 8;  // so that one slow job seldom idles the other threads
  // The lanes need some thousands of puzzles to keep busy. More than this gained nothing.
  JobSizer sizer{.job_time = std::chrono::milliseconds(12), .largest = 4096};
  std::atomic<bool> ended = false;

  bool source_failed = false;
  const auto make = [&](tbb::flow_control& flow) -> Job {
    try {
      Job job = ended || source_failed ? nullptr : next_job(sizer.size);
      if (!job) flow.stop();
      return job;
    } catch (const std::exception& fault) {
      source_failed = true;
      return [results = results_of(fault)](Toolbox&, const Flush&) { return results; };
    }
  };
  const auto run = [&](const Job& job) {
    try {
      if (ended) return Results();
      const Cutoff::Clock::time_point start = Cutoff::Clock::now();
      Results results = work(job, tbb::this_task_arena::current_thread_index());
      sizer.learn(start, results.finished);
      return results;
    } catch (const std::exception& fault) {
      return results_of(fault);
    }
  };
  // Other threads may be deep in a search or waiting for input, so an early end has to stop them.
  std::exception_ptr failure;
  const auto hand_over = [&](Results results) {
    if (ended) return;
    const bool ends_run = results.ends_run;
    try {
      deliver(std::move(results));
    } catch (...) {
      failure = std::current_exception();
    }
    ended = ends_run || failure;
    if (ended) stop_run();
  };

  const tbb::global_control parallelism(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute([&] {
    tbb::parallel_pipeline(threads == 1 ? 1 : threads * kJobsPerThread,
                           tbb::make_filter<void, Job>(tbb::filter_mode::serial_in_order, make) &
                               tbb::make_filter<Job, Results>(tbb::filter_mode::parallel, run) &
                               tbb::make_filter<Results, void>(tbb::filter_mode::serial_in_order, hand_over));
  });
  if (failure) std::rethrow_exception(failure);
}

void run_on_threads(int threads, const std::function<void(int)>& work) {
  std::vector<std::future<void>> workers;
  workers.reserve(threads);
  for (int worker = 0; worker < threads; ++worker) {
    workers.push_back(std::async(std::launch::async, [&, worker] {
      try {
        work(worker);
      } catch (...) {
        stop_run();
        throw;
      }
    }));
  }
  for (std::future<void>& worker : workers) worker.get();
}

int available_cores() { return tbb::info::default_concurrency(); }

}  // namespace windoku::cli
