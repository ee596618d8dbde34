#include "windoku/service/batch.hpp"

#include <utility>

#include "windoku/service/puzzle_task.hpp"
#include "windoku/solver/search.hpp"

namespace windoku::service {
namespace {

bool go_together(const Record& first, const Record& record) {
  return record.puzzle && record.struck.empty() && record.rules == first.rules &&
         record.regions == first.regions;
}

class BatchWork : public Work {
 public:
  BatchWork(const Call& call, Batch batch)
      : batch_(std::move(batch)),
        settings_(call.settings()),
        writer_(settings_.writer(batch_.columns, batch_.later_columns)),
        records_(call.input, settings_.cutoff) {
    header = writer_.header();
    needs_one_thread = batch_.one_thread || gives_files();
    is_quicker_in_bulk = batch_.needs_verdicts && settings_.engine == Engine::hybrid;
    drops_repeats = batch_.drops_repeats;
  }

  Job next_job(std::size_t most) override {
    auto portion = std::make_shared<const Portion>(records_.next(gives_files() ? 1 : most));
    if (portion->records.empty()) return nullptr;
    // The first job always runs, so that a lone puzzle is answered, if only with "unknown".
    has_input_left = (std::exchange(has_started_, true) || gives_files()) && settings_.cutoff.reached();
    if (has_input_left) return nullptr;
    return [this, portion](Toolbox& tools, const Flush& flush) { return answer(*portion, tools, flush); };
  }

  std::optional<Results> conclude(const Tally& tally, Toolbox& /*tools*/) override {
    const bool is_cut_off =
        tally.ended_by ? tally.ended_by == ExitCode::unfinished : has_input_left || records_.was_cut_off();
    if (!is_cut_off) return std::nullopt;
    return cut_off_after(tally.finished, settings_.cutoff);
  }

  [[nodiscard]] bool could_have_written(std::string_view name, std::string_view line) const override {
    return gives_files() && batch_.could_have_written(name, line);
  }

 private:
  [[nodiscard]] bool gives_files() const { return batch_.could_have_written != nullptr; }

  // In order, for the records that `go_together` with the first. Each of the others is solved in its turn.
  std::vector<Verdict> verdicts_ahead(const std::vector<Record>& records, Toolbox& tools) const {
    const Record& first = records.front();
    if (!is_quicker_in_bulk || !go_together(first, first)) return {};
    std::vector<Grid> grids;
    grids.reserve(records.size());
    for (const Record& record : records) {
      if (go_together(first, record)) grids.push_back(*record.puzzle);
    }
    if (grids.size() < kFewestSolvedTogether) return {};
    return tools.get<Solver>(settings_.rules_for(first), settings_.engine).solve_all(grids, settings_.cutoff);
  }

  Results answer(const Portion& portion, Toolbox& tools, const Flush& flush) const {
    Results results;
    const PuzzleTask::Context context{settings_, writer_, portion, tools, results, flush};
    const std::vector<Verdict> ahead = verdicts_ahead(portion.records, tools);
    auto next_verdict = ahead.begin();
    for (const Record& record : portion.records) {
      PuzzleTask task(context, record);
      if (!ahead.empty() && go_together(portion.records.front(), record)) task.offer(*next_verdict++);
      if (gives_files()) results.place = portion.locate(record);
      if (!record.puzzle) {
        task.refuse(record.problem);
      } else if (task.puzzle().has_marks() && !batch_.refuses_marks.empty()) {
        task.refuse(refusal_of_marks(batch_.refuses_marks));
      } else {
        const auto judge = [&task](const Cutoff& cutoff) { return task.verdict(cutoff); };
        for (const std::string& warning : settings_.warnings_about(record, judge)) task.remark(warning);
        batch_.answer(task);
      }
      if (results.ends_run) break;
      if (!task.is_refused()) ++results.finished;
    }
    return results;
  }

  Batch batch_;
  Settings settings_;
  Writer writer_;
  RecordStream records_;
  bool has_started_ = false;
};

}  // namespace

std::unique_ptr<Work> start_batch(const Call& call, Batch batch) {
  return std::make_unique<BatchWork>(call, std::move(batch));
}

}  // namespace windoku::service
