#include "windoku/service/puzzle_task.hpp"

#include <fmt/format.h>

namespace windoku::service {

PuzzleTask::PuzzleTask(const Context& context, const Record& record)
    : context_(context),
      record_(record),
      puzzle_(record.puzzle.value_or(Grid()), record.struck),
      rules_(context.settings.rules_for(record)) {}

// Member by member, since braces would first clear the whole of a large struct.
Report PuzzleTask::report() const {
  Report report;
  report.puzzle = record_.puzzle;
  report.struck = record_.struck;
  report.rules = rules_;
  report.names_rules = record_.has_rules_field;
  report.note = record_.note;
  return report;
}

bool PuzzleTask::fits_format(const Report& report) {
  const std::optional<std::string> obstacle = context_.writer.obstacle_to(report);
  if (obstacle) refuse(*obstacle);
  return !obstacle;
}

void PuzzleTask::write(const Report& report) {
  constexpr std::size_t kFlushBytes = 1 << 20;
  constexpr std::size_t kFlushValues = 4000;
  if (!fits_format(report)) return;
  Records& records = context_.results.records;
  settings().write(context_.writer, report, records, context_.results.remarks);
  if (context_.flush && (records.text.size() > kFlushBytes || records.values.size() > kFlushValues))
    context_.flush(std::exchange(context_.results, {}));
}

void PuzzleTask::write_ranked(const Report& report, std::pair<int, double> rank) {
  if (fits_format(report))
    settings().write(context_.writer, report, context_.results.ranked.emplace_back(RankedRecord{rank}).record,
                     context_.results.remarks);
}

void PuzzleTask::add_folder(std::vector<File> files) {
  if (!settings().takes_values) {
    context_.results.files = std::move(files);
  } else if (!files.empty()) {
    Json& by_name = context_.results.records.values.emplace_back()["files"];
    for (File& file : files) by_name[file.name] = std::move(file.bytes);
  }
}

void PuzzleTask::remark(std::string_view message) {
  context_.results.remarks.push_back(fmt::format("{}: {}", context_.portion.locate(record_), message));
}

void PuzzleTask::fail(ExitCode code, std::string_view message) {
  context_.results.fail(code, fmt::format("{}: {}", context_.portion.locate(record_), message));
}

void PuzzleTask::refuse(const std::string& reason) {
  is_refused_ = true;
  settings().write(context_.writer,
                   {.fields = {{"error", reason}},
                    .line_fields = "invalid",
                    .caption = "Invalid: " + reason,
                    .note = record_.note},
                   context_.results.records, context_.results.remarks);
  fail(ExitCode::error, reason);
}

void PuzzleTask::raise(ExitCode code) {
  context_.results.raise(code);
  if (code == ExitCode::unfinished && cutoff().reached()) context_.results.ends_run = true;
}

void PuzzleTask::require_unique(Status status) {
  if (status != Status::unique)
    raise(status == Status::unknown ? ExitCode::unfinished : ExitCode::not_unique);
}

}  // namespace windoku::service
