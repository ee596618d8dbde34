#include "windoku/cli/run/runner.hpp"

#include <fmt/format.h>

#include "windoku/cli/io/console.hpp"
#include "windoku/cli/io/input.hpp"
#include "windoku/cli/io/status_line.hpp"
#include "windoku/cli/options/settings.hpp"
#include "windoku/cli/run/destination.hpp"
#include "windoku/cli/run/pipeline.hpp"

namespace windoku::cli {
namespace {

std::unique_ptr<Destination> destination_of(const Command& command, const Run& run, const std::string& path) {
  if (command.yield == Yield::records) return record_file(run, path);
  return command.yield == Yield::document ? document_files(run) : puzzle_files(run, path, command);
}

void show_messages(const Results& results) {
  std::ranges::for_each(results.errors, console::error);
  std::ranges::for_each(results.remarks, console::inform);
  std::ranges::for_each(results.details, console::detail);
}

}  // namespace

ExitCode run_served(const Command& command, const Arguments& arguments) {
  const std::string path = arguments.text(kOutputFlag).value_or("-");
  if (command.yield == Yield::folder && (path.empty() || path == "-"))
    throw Failure(fmt::format("{} needs -o FOLDER, for the files that it writes", command.name));
  std::vector<Toolbox> tools(threads_of(arguments));
  Operands input(arguments.operands());
  Progress progress;
  Run run(command, {arguments, input, surroundings_of(arguments), tools.front(), progress});
  const int threads = run.work().needs_one_thread ? 1 : static_cast<int>(tools.size());
  const std::unique_ptr<Destination> destination = destination_of(command, run, path);

  const std::function<std::string()> best_so_far = [&] {
    const int clues = progress.nearest_clues;
    return clues == 0 ? "" : fmt::format("; best so far {} clues", clues);
  };
  StatusLine status(arguments, run.work().puzzles_to_make > 0 ? best_so_far : nullptr);
  const auto show = [&](Results& results) {
    destination->take(results);
    show_messages(results);
    status.add(results.finished);
  };
  const Flush deliver = [&](Results results) {
    run.accept(results);
    show(results);
  };
  const Flush flush = threads == 1 ? deliver : nullptr;
  run_pipeline(
      threads, [&](std::size_t most) { return run.next_job(most); },
      [&](const Job& job, int worker) { return job(tools[worker], flush); }, deliver);
  while (std::optional<Results> results = run.next()) show(*results);
  destination->finish();
  return run.tally().exit;
}

}  // namespace windoku::cli
