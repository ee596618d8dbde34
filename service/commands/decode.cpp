#include "windoku/encoding/decode.hpp"

#include <utility>

#include "windoku/service/command.hpp"

namespace windoku::service {
namespace {

constexpr Flag kPuzzleFlag = {.name = "puzzle",
                              .value = "PUZZLE",
                              .help = "also check the clues of this puzzle, or of the one in this file",
                              .source = Source::grid_or_file};

constexpr std::size_t kMostAnswerMebibytes = 16;

ExitCode exit_code_of(Refusal::Kind kind) {
  if (kind == Refusal::Kind::unsatisfiable) return ExitCode::not_unique;
  return kind == Refusal::Kind::unknown ? ExitCode::unfinished : ExitCode::error;
}

// Each source is one answer.
class Decoding : public Work {
 public:
  explicit Decoding(const Call& call)
      : settings_(call.settings()),
        record_(call.options.record(kPuzzleFlag).value_or(Record())),
        writer_(settings_.writer({"solution"})),
        input_(call.input) {
    input_.claim();
    header = writer_.header();
    needs_one_thread = true;
    for (const std::string& warning : settings_.warnings_about(record_))
      opening.push_back("--puzzle: " + warning);
  }

  Job next_job(std::size_t /*most*/) override {
    const std::optional<Input::Source> source = input_.open();
    if (!source) return nullptr;
    std::optional<std::string> answer = read_whole([this] { return input_.read(); }, settings_.cutoff,
                                                   source->name, kMostAnswerMebibytes, "a solver's answer");
    is_cut_off_ = !answer;
    if (is_cut_off_) return nullptr;
    return [this, name = source->name, text = std::move(*answer)](Toolbox&, const Flush&) {
      return decode_answer(text, name);
    };
  }

  std::optional<Results> conclude(const Tally& tally, Toolbox& /*tools*/) override {
    if (!is_cut_off_) return std::nullopt;
    return cut_off_after(tally.finished, settings_.cutoff);
  }

 private:
  [[nodiscard]] Results decode_answer(std::string_view answer, const std::string& source) const {
    const Puzzle puzzle(record_.puzzle.value_or(Grid()), record_.struck);
    const Rules rules = settings_.rules_for(record_);
    const std::variant<Grid, Refusal> decoded = decode(answer, rules, puzzle);
    if (const auto* refusal = std::get_if<Refusal>(&decoded))
      return {.errors = {source + ": " + refusal->sentence}, .exit = exit_code_of(refusal->kind)};

    const Grid& solution = std::get<Grid>(decoded);
    Results results{.finished = 1};
    settings_.write(writer_,
                    {.puzzle = record_.puzzle.value_or(solution),
                     .struck = puzzle.struck,
                     .rules = rules,
                     .solution = solution,
                     .solution_leads = true,
                     .caption = record_.puzzle ? "The answer keeps the rules and the clues."
                                               : "The answer keeps the rules.",
                     .note = input_.named() > 1 ? source : ""},
                    results.records, results.remarks);
    return results;
  }

  Settings settings_;
  Record record_;  // with no puzzle, unless one is given
  Writer writer_;
  Input& input_;
  bool is_cut_off_ = false;
};

}  // namespace

Command decode_command() {
  return {.name = "decode",
          .summary = "check the answer of a SAT or integer solver, and show its grid",
          .operands = "[ANSWER...]",
          .example = "windoku export puzzle.txt | picosat | windoku decode --puzzle puzzle.txt",
          .flags = {kPuzzleFlag, kRulesFlag, kFormatFlag, kOutputFlag, kTimeLimitFlag},
          .start = start<Decoding>};
}

}  // namespace windoku::service
