#include "windoku/cli/batch.hpp"
#include "windoku/cli/commands.hpp"
#include "windoku/cli/settings.hpp"

namespace windoku::cli {
namespace {

constexpr Flag kConvertFormatFlag = {
    "format", "line|grid|csv|json|sdm|sdk|sudokupad|fpuzzles",
    "a layout, or a link to play online (default: grid on a terminal, else line)"};

ExitCode run(const Arguments& arguments) {
  const auto convert = [](Turn& turn) { turn.write(turn.report()); };
  return run_batch(arguments, {writer_of(arguments, {}), [&]() -> Handler { return convert; }});
}

}  // namespace

Command convert_command() {
  return {.name = "convert",
          .summary = "write puzzles in another format, or as links to play online",
          .operands = kPuzzleOperands,
          .example = "windoku convert --format sudokupad puzzles.txt",
          .flags = {kConvertFormatFlag, kRulesFlag, kOutputFlag, kThreadsFlag, kTimeLimitFlag},
          .run = run};
}

}  // namespace windoku::cli
