#include "windoku/cli/io/batch.hpp"

#include "windoku/cli/io/input.hpp"
#include "windoku/cli/io/interrupt.hpp"
#include "windoku/cli/io/pipeline.hpp"
#include "windoku/cli/io/result_writer.hpp"
#include "windoku/cli/options/settings.hpp"

namespace windoku::cli {
namespace {

bool is_bare_puzzle(std::string_view line) {
  return line.size() == kCellCount && line.find_first_not_of(".0123456789") == std::string_view::npos;
}

}  // namespace

ExitCode run_batch(const Arguments& arguments, const Batch& batch) {
  const int threads = std::min(threads_of(arguments), batch.one_thread ? 1 : std::numeric_limits<int>::max());
  BatchRun run(batch, settings_of(arguments));
  Input input(arguments.operands());
  ResultWriter writer(arguments, run.writer().header());
  std::vector<Toolbox> tools(threads);
  bool started = false;
  bool input_left = false;
  bool cut_off = false;

  const std::function<void(const Results&)> deliver = [&](const Results& results) {
    writer.deliver(results);
    cut_off |= results.ends_run && results.exit == ExitCode::unfinished;
  };
  const auto next_job = [&](std::size_t most) -> Job {
    auto portion = std::make_shared<const Portion>(input.next(most));
    // The first job always runs, so that a lone puzzle is answered, if only with "unknown".
    input_left = !portion->records.empty() && std::exchange(started, true) && run_cutoff().reached();
    if (portion->records.empty() || input_left) return nullptr;
    return [&, portion](int worker) {
      return run.answer(*portion, tools[worker], threads == 1 ? deliver : nullptr);
    };
  };
  const bool ended_early = !run_pipeline(threads, next_job, deliver);

  if (cut_off || (!ended_early && (input_left || input.was_cut_off()))) {
    report_cutoff(writer.finished());
    writer.deliver({.exit = ExitCode::unfinished});
  }
  return writer.finish(batch.drops_repeats ? is_bare_puzzle : nullptr);
}

}  // namespace windoku::cli
