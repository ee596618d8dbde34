#include "windoku/cli/manuscript.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <span>

#include "windoku/cli/console.hpp"
#include "windoku/cli/diagnosis_text.hpp"
#include "windoku/cli/input.hpp"
#include "windoku/cli/pipeline.hpp"
#include "windoku/cli/progress.hpp"
#include "windoku/cli/settings.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/puzzle/canonical.hpp"
#include "windoku/solver/logic/path.hpp"

namespace windoku::cli {
namespace {

constexpr std::size_t kMostPuzzles = 20'000;

struct Submission {
  std::size_t number;
  std::string source;
  std::string place;  // "puzzles.txt:14"
  Record record;
  // Filled in by `examine`.
  print::Entry entry;
  bool is_broken = false;
};

std::vector<Submission> read_all(Input& input) {
  std::vector<Submission> submissions;
  while (true) {
    const Portion portion = input.next(kMostPuzzles);
    if (portion.records.empty()) return submissions;
    if (submissions.size() + portion.records.size() > kMostPuzzles) {
      throw Failure(fmt::format("print takes at most {} puzzles at once", kMostPuzzles));
    }
    for (const Record& record : portion.records) {
      submissions.push_back({submissions.size() + 1, portion.source, portion.locate(record), record});
    }
  }
}

void examine(Submission& submission, Solver& solver, const logic::Board& board, const Cutoff& cutoff,
             Results& results) {
  const auto reject = [&](ExitCode code, std::string_view reason) {
    results.errors.push_back(fmt::format("{}: {}", submission.place, reason));
    results.raise(code);
  };
  if (!submission.record.puzzle) return reject(ExitCode::error, submission.record.problem);

  const Grid& puzzle = *submission.record.puzzle;
  const Verdict verdict = solver.solve(puzzle, cutoff);
  submission.is_broken = verdict.status == Status::multiple || verdict.status == Status::none;
  if (submission.is_broken) {
    return reject(ExitCode::not_unique, fmt::format("puzzle {} has {} solution", submission.number,
                                                    verdict.status == Status::none ? "no" : "more than one"));
  }
  const auto difficulty = verdict.status == Status::unique
                              ? logic::difficulty_up_to(Difficulty::extreme, board, puzzle, cutoff)
                              : std::nullopt;
  if (!difficulty) {
    results.raise(ExitCode::unfinished);
    results.ends_run = true;
    return;
  }
  submission.entry = {puzzle, *verdict.solution, capitalised(name_of(*difficulty))};
}

ExitCode examine_all(std::span<Submission> waiting, const Arguments& arguments, const Cutoff& cutoff) {
  const Rules rules = rules_of(arguments);
  const logic::Board board(rules);
  const int threads = threads_of(arguments);
  std::vector<std::optional<Solver>> solvers(threads);
  Progress progress(arguments);
  ExitCode exit = ExitCode::done;

  const auto run_job = [&](std::span<Submission> share, int worker) {
    if (!solvers[worker]) solvers[worker].emplace(rules, engine_of(arguments));
    Results results = {.finished = share.size()};
    for (Submission& submission : share) examine(submission, *solvers[worker], board, cutoff, results);
    return results;
  };
  run_pipeline(
      threads,
      [&](std::size_t most) -> Job {
        if (waiting.empty()) return nullptr;
        const std::span<Submission> share = waiting.first(std::min(most, waiting.size()));
        waiting = waiting.subspan(share.size());
        return [&run_job, share](int worker) { return run_job(share, worker); };
      },
      [&](const Results& results) {
        for (const std::string& message : results.errors) console::error(message);
        progress.add(results.finished);
        exit = std::max(exit, results.exit);
      });
  return exit;
}

// One is enough to show a common cause, such as the wrong --rules.
void explain_first_broken(std::span<const Submission> submissions, const Arguments& arguments,
                          const Cutoff& cutoff) {
  const auto broken = std::ranges::find_if(submissions, &Submission::is_broken);
  if (broken == submissions.end()) return;
  Diagnoser diagnose(rules_of(arguments), engine_of(arguments), kSummarySolutions);
  const Diagnosis diagnosis = diagnose(*broken->record.puzzle, cutoff);
  if (diagnosis.is_complete) console::inform(fmt::format("{}: {}", broken->place, summary_of(diagnosis)));
}

void warn_of_repeats(std::span<const Submission> submissions, const Rules& rules) {
  const Canonicalizer canonical(rules);
  std::map<Grid, const Submission*> firsts;
  for (const Submission& submission : submissions) {
    const Submission& first =
        *firsts.try_emplace(canonical(submission.entry.puzzle), &submission).first->second;
    if (&first == &submission) continue;
    console::inform(fmt::format("{}: warning: puzzle {} is equivalent to puzzle {} ({})", submission.place,
                                submission.number, first.number, first.place));
  }
}

// A pipe's name, such as /dev/fd/63, is no title.
std::string chapter_title(const std::filesystem::path& source, std::size_t number) {
  return is_regular_file(source) ? source.stem().string() : fmt::format("Chapter {}", number);
}

std::vector<print::Chapter> chapters_of(std::span<const Submission> submissions) {
  std::vector<print::Chapter> chapters;
  std::string_view source;
  for (const Submission& submission : submissions) {
    if (submission.source != source)
      chapters.push_back({chapter_title(submission.source, chapters.size() + 1)});
    source = submission.source;
    chapters.back().entries.push_back(submission.entry);
  }
  if (chapters.size() == 1) chapters.front().title.clear();
  return chapters;
}

}  // namespace

Manuscript read_manuscript(const Arguments& arguments, const Cutoff& cutoff) {
  Input input(arguments.operands(), cutoff);
  std::vector<Submission> submissions = read_all(input);
  const ExitCode exit =
      input.was_cut_off() ? ExitCode::unfinished : examine_all(submissions, arguments, cutoff);
  explain_first_broken(submissions, arguments, cutoff);
  if (exit != ExitCode::done) return {.exit = exit};
  warn_of_repeats(submissions, rules_of(arguments));
  return {chapters_of(submissions)};
}

}  // namespace windoku::cli
