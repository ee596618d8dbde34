#include <set>

#include "windoku/cli/batch.hpp"
#include "windoku/cli/commands.hpp"
#include "windoku/cli/settings.hpp"
#include "windoku/puzzle/canonical.hpp"

namespace windoku::cli {
namespace {

constexpr Flag kConvertFormatFlag = {
    "format", "line|grid|csv|json|sdm|sdk|sudokupad|fpuzzles",
    "a layout, or a link to play online (default: grid on a terminal, else line)"};
constexpr Flag kCanonicalFlag = {"canonical", "", "write the one form that all equivalent puzzles share"};
constexpr Flag kDistinctFlag = {"distinct", "", "drop each puzzle that is equivalent to an earlier one"};

ExitCode run(const Arguments& arguments) {
  const bool canonical = arguments.has(kCanonicalFlag);
  const bool distinct = arguments.has(kDistinctFlag);
  const Canonicalizer canonical_form(rules_of(arguments));
  std::set<Grid> seen;
  const auto convert = [&](Turn& turn) {
    Report report = turn.report();
    if (canonical || distinct) {
      const Grid form = canonical_form(turn.puzzle());
      if (distinct && !seen.insert(form).second) return;
      if (canonical) report.puzzle = form;
    }
    turn.write(report);
  };
  return run_batch(arguments, {.writer = writer_of(arguments, {}),
                               .make_handler = [&]() -> Handler { return convert; },
                               .one_thread = distinct});
}

}  // namespace

Command convert_command() {
  return {.name = "convert",
          .summary = "write puzzles in another format, or as links to play online",
          .operands = kPuzzleOperands,
          .example = "windoku convert --format sudokupad puzzles.txt",
          .flags = {kConvertFormatFlag, kCanonicalFlag, kDistinctFlag, kRulesFlag, kOutputFlag, kThreadsFlag,
                    kTimeLimitFlag},
          .run = run};
}

}  // namespace windoku::cli
