#include "windoku/encoding/decode.hpp"

#include <fmt/format.h>

#include "windoku/cli/commands.hpp"
#include "windoku/cli/delivery.hpp"
#include "windoku/cli/input.hpp"
#include "windoku/cli/interrupt.hpp"
#include "windoku/cli/settings.hpp"

namespace windoku::cli {
namespace {

constexpr Flag kPuzzleFlag = {"puzzle", "PUZZLE",
                              "also check the clues of this puzzle, or of the one in this file"};

constexpr std::size_t kMostMebibytes = 16;

// Nothing if no puzzle was named, or if cut off while waiting for it.
std::optional<Grid> puzzle_of(const Arguments& arguments, const Cutoff& cutoff) {
  const std::optional<std::string> given = arguments.text(kPuzzleFlag);
  if (!given) return std::nullopt;
  Input input({*given}, cutoff);
  const Portion portion = input.next(1);
  if (portion.records.empty()) return std::nullopt;
  const Record& record = portion.records.front();
  if (!record.puzzle) throw Failure(fmt::format("--puzzle: {}: {}", portion.locate(record), record.problem));
  if (!input.next(1).records.empty())
    throw Failure(fmt::format("--puzzle takes one puzzle, but {} holds more", *given));
  return record.puzzle;
}

// Nothing if cut off.
std::optional<std::string> read_answer(const std::string& path, const Cutoff& cutoff) {
  ByteSource source(path);
  std::string answer;
  while (const std::optional<std::string_view> bytes = source.read(cutoff)) {
    if (cutoff.reached()) break;
    if (bytes->empty()) return answer;
    answer += *bytes;
    if (answer.size() > kMostMebibytes << 20) {
      throw Failure(fmt::format("{} is over {} MiB, too long for a solver's answer",
                                path == "-" ? "standard input" : path, kMostMebibytes));
    }
  }
  return std::nullopt;
}

ExitCode exit_code_of(Refusal::Kind kind) {
  if (kind == Refusal::Kind::unsatisfiable) return ExitCode::not_unique;
  return kind == Refusal::Kind::unknown ? ExitCode::unfinished : ExitCode::error;
}

Report report_of(const Grid& solution, const std::optional<Grid>& puzzle, std::string note) {
  return {.puzzle = puzzle.value_or(solution),
          .solution = solution,
          .solution_leads = true,
          .caption = puzzle ? "The answer keeps the rules and the clues." : "The answer keeps the rules.",
          .note = std::move(note)};
}

ExitCode run(const Arguments& arguments) {
  const Cutoff cutoff = cutoff_of(arguments);
  const Writer writer = writer_of(arguments, {"solution"});
  const std::optional<Grid> puzzle = puzzle_of(arguments, cutoff);
  std::vector<std::string> paths = arguments.operands();
  if (paths.empty()) paths.emplace_back("-");

  Delivery delivery(arguments, writer.header());
  for (const std::string& path : paths) {
    const std::optional<std::string> answer = read_answer(path, cutoff);
    if (!answer) {
      report_cutoff(delivery.finished());
      delivery.deliver({.exit = ExitCode::unfinished});
      break;
    }
    const std::string source = path == "-" ? "stdin" : path;
    const std::variant<Grid, Refusal> decoded = decode(*answer, writer.rules, puzzle.value_or(Grid()));
    if (const auto* refusal = std::get_if<Refusal>(&decoded)) {
      delivery.deliver({.errors = {source + ": " + refusal->sentence}, .exit = exit_code_of(refusal->kind)});
    } else {
      Results results{.finished = 1};
      writer.append(report_of(std::get<Grid>(decoded), puzzle, paths.size() > 1 ? source : ""), results.text);
      delivery.deliver(results);
    }
  }
  delivery.commit();
  return delivery.exit();
}

}  // namespace

Command decode_command() {
  return {.name = "decode",
          .summary = "check the answer of cadical, minisat, picosat, cbc or glpsol, and show its grid",
          .operands = "[ANSWER...]",
          .example = "windoku export puzzle.txt | picosat | windoku decode --puzzle puzzle.txt",
          .flags = {kPuzzleFlag, kRulesFlag, kFormatFlag, kOutputFlag, kTimeLimitFlag},
          .run = run};
}

}  // namespace windoku::cli
