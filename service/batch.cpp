#include "windoku/service/batch.hpp"

#include <fmt/format.h>

#include "windoku/service/puzzle_task.hpp"

namespace windoku::service {

std::string Portion::locate(const Record& record) const { return fmt::format("{}:{}", source, record.line); }

BatchRun::BatchRun(Batch batch, const Settings& settings)
    : batch_(std::move(batch)),
      settings_(settings),
      writer_(settings.writer(batch_.columns, batch_.later_columns)) {}

Results BatchRun::answer(const Portion& portion, Toolbox& tools,
                         const std::function<void(const Results&)>& flush) {
  Results results;
  const PuzzleTask::Context context{settings_, writer_, portion, tools, results, flush};
  for (const Record& record : portion.records) {
    PuzzleTask task(context, record);
    if (!record.puzzle) {
      task.refuse(record.problem);
    } else if (task.puzzle().has_marks() && !batch_.refuses_marks.empty()) {
      task.refuse(refusal_of_marks(batch_.refuses_marks));
    } else {
      if (record.rules || record.regions) warn_of_lost_rules(task, record);
      batch_.answer(task);
    }
    if (results.ends_run) break;
    if (!task.is_refused()) ++results.finished;
  }
  return results;
}

void BatchRun::warn_of_lost_rules(PuzzleTask& task, const Record& record) {
  if (has_warned_) return;
  std::optional<std::string> warning = settings_.overruling_of(record);
  if (!settings_.named_rules && !batch_.writes_files && writer_.leaves_out_rules(task.report())) {
    warning = fmt::format(
        "the {0} format does not hold the rules {1}; give the next command --rules {1}, or use --format json",
        name_of(writer_.format), task.rules().name());
  }
  if (warning && !has_warned_.exchange(true)) task.remark("warning: " + *warning);
}

}  // namespace windoku::service
