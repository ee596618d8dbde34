#include "windoku/cli/rating_report.hpp"

#include <fmt/format.h>

#include "windoku/cli/settings.hpp"

namespace windoku::cli {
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

Rules known_rules_of(const Arguments& arguments) {
  const Rules rules = rules_of(arguments);
  return arguments.has(kNoHiddenWindowsFlag) ? rules.without_hidden_windows() : rules;
}

Report rating_report(const Turn& turn, const Assessment& assessment) {
  const auto& [status, rating] = assessment;
  Report report = turn.report();
  report.status = status;
  if (!rating) {
    report.line_fields = fmt::format("-\t-\t-\t{}", name_of(status));
    report.caption = why_unrated(status);
    return report;
  }
  const std::string number = rating->to_string();
  const std::string difficulty(name_of(rating->difficulty()));
  const std::string technique(rating->technique);
  report.fields = {{"rating", {rating->tenths / 10.0}}, {"difficulty", {difficulty}}};
  report.line_fields =
      fmt::format("{}\t{}\t{}\t{}", number, difficulty, technique.empty() ? "-" : technique, name_of(status));
  if (technique.empty()) {
    report.caption = "The grid is full and correct: nothing is left to do.";
  } else {
    report.fields.push_back({"technique", {technique}});
    report.caption = fmt::format("Rated {} ({}). Hardest technique: {}.", number, difficulty, technique);
  }
  return report;
}

}  // namespace windoku::cli
