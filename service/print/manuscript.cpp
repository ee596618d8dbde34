#include "windoku/service/print/manuscript.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "windoku/formats/print/marking.hpp"
#include "windoku/puzzle/canonical.hpp"
#include "windoku/service/reports/diagnosis_text.hpp"
#include "windoku/solver/logic/path.hpp"

namespace windoku::service {

void Manuscript::add(const Portion& portion) {
  if (size() + portion.records.size() > kMostPuzzles)
    throw Failure(fmt::format("print takes at most {} puzzles at once", kMostPuzzles));
  for (const Record& record : portion.records) {
    submissions_.push_back({first_number_ + size(), portion.source.name, portion.source.title,
                            portion.locate(record), record, settings_.rules_for(record)});
  }
}

Results Manuscript::examine(std::size_t first, std::size_t last, Toolbox& tools) {
  Results results{.finished = last - first};
  for (std::size_t index = first; index < last; ++index) examine(submissions_[index], tools, results);
  return results;
}

void Manuscript::examine(Submission& submission, Toolbox& tools, Results& results) const {
  const auto reject = [&](ExitCode code, std::string_view reason) {
    results.fail(code, fmt::format("{}: {}", submission.place, reason));
  };
  if (!submission.record.puzzle) return reject(ExitCode::error, submission.record.problem);
  if (!submission.record.struck.empty()) return reject(ExitCode::error, refusal_of_marks("print"));

  try {
    print::marking_of(submission.rules);
  } catch (const print::Unprintable& refusal) {
    return reject(ExitCode::error, refusal.what());
  }

  const Grid& puzzle = *submission.record.puzzle;
  const Verdict verdict =
      tools.get<Solver>(submission.rules, settings_.engine).solve(puzzle, settings_.cutoff);
  submission.is_broken = verdict.status == Status::multiple || verdict.status == Status::none;
  if (submission.is_broken) {
    return reject(ExitCode::not_unique, fmt::format("puzzle {} has {} solution", submission.number,
                                                    verdict.status == Status::none ? "no" : "more than one"));
  }
  const auto difficulty =
      verdict.status == Status::unique
          ? logic::difficulty_up_to(Difficulty::extreme, tools.get<logic::HouseMap>(submission.rules), puzzle,
                                    settings_.cutoff)
          : std::nullopt;
  if (!difficulty) {
    results.raise(ExitCode::unfinished);
    results.ends_run = true;
    return;
  }
  submission.entry = {puzzle, *verdict.solution, std::string(name_of(*difficulty)), submission.rules,
                      submission.record.note};
}

// One broken puzzle is enough to show a common cause, such as the wrong --rules.
std::vector<std::string> Manuscript::remarks(Toolbox& tools) const {
  const auto broken = std::ranges::find_if(submissions_, &Submission::is_broken);
  if (broken == submissions_.end()) return warnings(tools);
  if (!settings_.shows_advice) return {};
  auto& diagnose = tools.get<Diagnoser>(broken->rules, settings_.engine, kSummarySolutions);
  const Diagnosis diagnosis = diagnose(*broken->record.puzzle, settings_.cutoff);
  if (!diagnosis.is_complete) return {};
  return {fmt::format("{}: {}", broken->place, summary_of(diagnosis))};
}

std::vector<std::string> Manuscript::warnings(Toolbox& tools) const {
  std::vector<std::string> warnings;
  std::map<std::string_view, int> sharing_rules;
  for (const Submission& submission : submissions_) ++sharing_rules[submission.rules.name()];
  using Firsts = std::map<std::pair<std::string_view, Grid>, const Submission*>;
  Firsts puzzles;
  Firsts solutions;
  for (const Submission& submission : submissions_) {
    if (!submission.entry) return {};
    const auto warn = [&](std::string_view text) {
      warnings.push_back(fmt::format("{}: warning: {}", submission.place, text));
    };
    for (const std::string& warning : settings_.warnings_about(submission.record))
      warnings.push_back(fmt::format("{}: {}", submission.place, warning));
    // Finding the symmetries of each jigsaw would be most of the work.
    if (sharing_rules[submission.rules.name()] == 1) continue;
    // Figures leave no digits to rename, so only a plain repeat is sought.
    const auto canonical = [&](const Grid& grid) {
      return submission.rules.only_forbid_repeats() ? tools.get<Canonicalizer>(submission.rules)(grid) : grid;
    };
    const auto repeats = [&](Firsts& firsts, const Grid& grid, std::string_view relation) {
      const auto [found, is_new] =
          firsts.try_emplace({submission.rules.name(), canonical(grid)}, &submission);
      const Submission& first = *found->second;
      if (!is_new)
        warn(fmt::format("puzzle {} {} puzzle {} ({})", submission.number, relation, first.number,
                         first.place));
      return !is_new;
    };
    if (!repeats(puzzles, submission.entry->puzzle, "is equivalent to"))
      repeats(solutions, submission.entry->solution, "has essentially the same solution as");
  }
  return warnings;
}

std::vector<print::Chapter> Manuscript::take_chapters(const print::Words& words) {
  std::vector<print::Chapter> chapters;
  std::string_view source;
  for (const Submission& submission : std::exchange(submissions_, {})) {
    if (submission.source != source) {
      const std::string numbered = words("chapter", {{"number", std::to_string(chapters.size() + 1)}});
      chapters.push_back({submission.chapter.empty() ? numbered : submission.chapter});
    }
    source = submission.source;
    chapters.back().entries.push_back(*submission.entry);
  }
  if (chapters.size() == 1) chapters.front().title.clear();
  return chapters;
}

}  // namespace windoku::service
