#include "windoku/cli/batch.hpp"

#include <fmt/format.h>

#include <memory>

#include "windoku/cli/delivery.hpp"
#include "windoku/cli/interrupt.hpp"
#include "windoku/cli/settings.hpp"

namespace windoku::cli {
namespace {

void reject(const Turn::Context& context, const Record& record) {
  context.writer.append({.fields = {{"error", {record.problem}}},
                         .line_fields = "invalid",
                         .caption = "Invalid: " + record.problem,
                         .note = record.note},
                        context.results.text);
  context.results.errors.push_back(fmt::format("{}: {}", context.portion.locate(record), record.problem));
  context.results.raise(ExitCode::error);
}

void handle_portion(const Turn::Context& context, const Handler& handle) {
  for (const Record& record : context.portion.records) {
    if (record.puzzle) {
      Turn turn(context, record);
      handle(turn);
      if (context.results.ends_run) return;
      ++context.results.finished;
    } else {
      reject(context, record);
    }
  }
}

}  // namespace

void Turn::write(const Report& report) {
  constexpr std::size_t kFlushBytes = 1 << 20;
  context_.writer.append(report, context_.results.text);
  if (context_.flush && context_.results.text.size() > kFlushBytes) context_.flush();
}

void Turn::write_text(std::string_view text) { context_.results.text += text; }

void Turn::remark(std::string_view message) {
  context_.results.remarks.push_back(fmt::format("{}: {}", context_.portion.locate(record_), message));
}

void Turn::raise(ExitCode code) {
  context_.results.raise(code);
  if (code == ExitCode::unfinished && cutoff().reached()) context_.results.ends_run = true;
}

void Turn::require_unique(Status status) {
  if (status != Status::unique)
    raise(status == Status::unknown ? ExitCode::unfinished : ExitCode::not_unique);
}

ExitCode run_batch(const Arguments& arguments, const Batch& batch) {
  const int threads = std::min(threads_of(arguments), batch.one_thread ? 1 : std::numeric_limits<int>::max());
  const Cutoff cutoff = cutoff_of(arguments);
  Input input(arguments.operands(), cutoff);
  Delivery delivery(arguments, batch.writer.header());
  std::vector<Handler> handlers(threads);
  bool started = false;
  bool input_left = false;
  bool cut_off = false;

  const auto run_job = [&](const Portion& portion, int worker) {
    if (!handlers[worker]) handlers[worker] = batch.make_handler();
    Results results;
    Turn::Context context{batch.writer, cutoff, portion, results};
    if (threads == 1) context.flush = [&] { delivery.deliver(std::exchange(results, {})); };
    handle_portion(context, handlers[worker]);
    return results;
  };
  run_pipeline(
      threads,
      [&](std::size_t most) -> Job {
        auto portion = std::make_shared<const Portion>(input.next(most));
        // The first job always runs, so that a lone puzzle is answered, if only with "unknown".
        input_left = !portion->records.empty() && std::exchange(started, true) && cutoff.reached();
        if (portion->records.empty() || input_left) return nullptr;
        return [&run_job, portion](int worker) { return run_job(*portion, worker); };
      },
      [&](const Results& results) {
        delivery.deliver(results);
        cut_off |= results.ends_run;
      });

  cut_off |= input_left || input.was_cut_off();
  if (cut_off) report_cutoff(delivery.finished());
  const ExitCode exit = std::max(delivery.exit(), cut_off ? ExitCode::unfinished : ExitCode::done);
  const std::string path = arguments.text(kOutputFlag).value_or("");
  if (exit >= ExitCode::error && input.reads(path)) {
    console::error(
        fmt::format("windoku: {} is left as it was, since the results do not hold all of it", path));
  } else {
    delivery.commit();
  }
  return exit;
}

}  // namespace windoku::cli
