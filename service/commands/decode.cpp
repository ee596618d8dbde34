#include "windoku/service/commands/decode.hpp"

#include "windoku/encoding/decode.hpp"
#include "windoku/formats/write/report.hpp"
#include "windoku/service/commands.hpp"

namespace windoku::service {
namespace {

constexpr Flag kPuzzleFlag = {.name = "puzzle",
                              .value = "PUZZLE",
                              .help = "also check the clues of this puzzle, or of the one in this file",
                              .source = Source::grid_or_file};

ExitCode exit_code_of(Refusal::Kind kind) {
  if (kind == Refusal::Kind::unsatisfiable) return ExitCode::not_unique;
  return kind == Refusal::Kind::unknown ? ExitCode::unfinished : ExitCode::error;
}

}  // namespace

DecodeRequest::DecodeRequest(const Options& options, const Settings& settings)
    : puzzle(options.record(kPuzzleFlag)),
      rules(settings.rules_for(puzzle.value_or(Record()))),
      writer(settings.writer({"solution"})) {
  if (const auto warning = settings.overruling_of(puzzle.value_or(Record())))
    remarks.push_back("--puzzle: warning: " + *warning);
}

Results decode_answer(const DecodeRequest& request, std::string_view answer, const std::string& source,
                      const std::string& note) {
  const Puzzle puzzle = request.puzzle ? Puzzle(*request.puzzle->puzzle, request.puzzle->struck) : Grid();
  const std::variant<Grid, Refusal> decoded = decode(answer, request.rules, puzzle);
  if (const auto* refusal = std::get_if<Refusal>(&decoded))
    return {.errors = {source + ": " + refusal->sentence}, .exit = exit_code_of(refusal->kind)};

  const Grid& solution = std::get<Grid>(decoded);
  Results results{.finished = 1};
  request.writer.append({.puzzle = request.puzzle ? puzzle.clues : solution,
                         .struck = puzzle.struck,
                         .rules = request.rules,
                         .solution = solution,
                         .solution_leads = true,
                         .caption = request.puzzle ? "The answer keeps the rules and the clues."
                                                   : "The answer keeps the rules.",
                         .note = note},
                        results.text);
  return results;
}

Command decode_command() {
  return {.name = "decode",
          .summary = "check the answer of a SAT or integer solver, and show its grid",
          .operands = "[ANSWER...]",
          .example = "windoku export puzzle.txt | picosat | windoku decode --puzzle puzzle.txt",
          .flags = {kPuzzleFlag, kRulesFlag, kFormatFlag, kOutputFlag, kTimeLimitFlag}};
}

}  // namespace windoku::service
