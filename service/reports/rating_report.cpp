#include "windoku/service/reports/rating_report.hpp"

#include <fmt/format.h>

#include "windoku/formats/text.hpp"

namespace windoku::service {
namespace {

std::string why_unrated(Status status) {
  switch (status) {
    case Status::multiple:
      return "There are multiple solutions, so no reasoning can finish this puzzle.";
    case Status::none:
      return "There is no solution; `windoku check` shows what is wrong.";
    case Status::unknown:
      return "The rating is unknown: the search was cut off.";
    case Status::unique:
      break;
  }
  return "";
}

}  // namespace

TechniqueSet allowed_by(const Options& options) {
  const std::optional<std::string> names = options.text(kAllowFlag);
  return names ? TechniqueSet(*names) : TechniqueSet();
}

Rules known_rules_of(const PuzzleTask& task, bool knows_hidden_windows) {
  return knows_hidden_windows ? task.rules() : task.rules().without_hidden_windows();
}

std::string wrapped(std::string_view text, int width) {
  const auto columns = static_cast<std::size_t>(width);
  if (width == 0) return std::string(text);
  std::string out;
  for (std::string& line : split(text, '\n')) {
    const std::size_t indent = line.find_first_not_of(" 0123456789.");
    while (line.size() > columns) {
      std::size_t gap = line.rfind(' ', columns);
      if (gap == std::string::npos || gap < indent) gap = line.find(' ', indent);
      if (gap == std::string::npos) break;
      out += line.substr(0, gap) + '\n';
      line.replace(0, gap + 1, indent, ' ');
    }
    out += line + '\n';
  }
  out.pop_back();
  return out;
}

Report rating_report(const PuzzleTask& task, const Assessment& assessment) {
  const auto& [status, rating] = assessment;
  Report report = task.report();
  report.status = status;
  if (!rating) {
    report.line_fields = fmt::format("-\t-\t-\t{}", name_of(status));
    report.caption = why_unrated(status);
    return report;
  }
  const std::string number = rating->to_string();
  const std::string difficulty(name_of(rating->difficulty()));
  const std::string technique(rating->technique);
  report.fields = {{"rating", rating->tenths / 10.0}, {"difficulty", difficulty}};
  report.line_fields =
      fmt::format("{}\t{}\t{}\t{}", number, difficulty, technique.empty() ? "-" : technique, name_of(status));
  if (technique.empty()) {
    report.caption = "The grid is full and correct: nothing is left to do.";
  } else {
    report.fields["technique"] = technique;
    report.caption = fmt::format("Rated {} ({}). Hardest technique: {}.", number, difficulty, technique);
  }
  return report;
}

Report impasse_report(PuzzleTask& task, const logic::Impasse& impasse) {
  const auto& [position, next] = impasse;
  const int blanks = kCellCount - position.clues.clue_count();
  const std::string summary = fmt::format("stuck at {} blanks, before {}", blanks, next.technique);
  Report report = task.report();
  report.status = Status::unique;
  report.line_fields = fmt::format("-\t-\t{}\t{}", summary, name_of(Status::unique));
  report.caption = fmt::format(
      "The allowed techniques get stuck with {} cells blank. The easiest step from there is: {} ({}).",
      blanks, next.technique, next.to_string());
  if (task.format() == Format::json) {
    report.fields["stuck"] = {{"blanks", blanks},
                              {"technique", next.technique},
                              {"rating", next.tenths / 10.0},
                              {"position", position.to_string()}};
  } else {
    report.fields["technique"] = summary;
  }
  report.paper = position;
  task.raise(ExitCode::unfinished);
  return report;
}

}  // namespace windoku::service
