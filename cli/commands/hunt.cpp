#include "windoku/generator/local_search/hunt.hpp"

#include <fmt/format.h>

#include "windoku/cli/commands.hpp"
#include "windoku/cli/commands/hunt_file.hpp"
#include "windoku/cli/io/console.hpp"
#include "windoku/cli/io/input.hpp"
#include "windoku/cli/io/interrupt.hpp"
#include "windoku/cli/io/status_line.hpp"
#include "windoku/cli/options/settings.hpp"
#include "windoku/cli/run/pipeline.hpp"
#include "windoku/formats/write/report.hpp"
#include "windoku/service/generate/request.hpp"

namespace windoku::cli {
namespace {

constexpr Flag kCluesFlag = {"clues", "N", "the clue count to hunt for (required)"};
constexpr Flag kCountFlag = {
    "count", "N",          "stop when the file holds N puzzles (default: at Ctrl-C or --time-limit)",
    "",      Source::word, 'n'};
constexpr Flag kCollectionFlag =
    output_flag("FILE", "append finds to FILE, going on from what it holds (required)");

void load_starts(const std::vector<std::string>& operands, const Rules& rules, Hunt& hunt) {
  if (operands.empty()) return;
  Operands files(operands);
  RecordStream input(files, run_cutoff());
  for (Portion portion; !(portion = input.next(1)).records.empty();) {
    const Record& record = portion.records.front();
    if (run_cutoff().reached()) throw CutOffWaiting{portion.source.name};
    if (const auto obstacle = obstacle_to_hunting(record, rules))
      throw Failure(fmt::format("{}: {}", portion.locate(record), *obstacle));
    hunt.add_start(*record.puzzle);
  }
  if (input.was_cut_off()) throw CutOffWaiting{"the starting puzzles"};
}

ExitCode run_hunt(const Arguments& arguments) {
  const auto clues = static_cast<int>(arguments.integer(kCluesFlag, 1, kCellCount - 1).value_or(0));
  const std::string path = arguments.text(kCollectionFlag).value_or("-");
  if (clues == 0) throw Failure("hunt needs --clues N");
  if (path == "-") throw Failure("hunt needs -o FILE to collect its finds in");
  const std::uint64_t goal =
      arguments.integer(kCountFlag, 1, Hunt::kMostPuzzles).value_or(Hunt::kMostPuzzles);
  const int threads = threads_of(arguments);
  const Settings settings = settings_of(arguments);
  const Rules rules = settings.rules();
  const std::optional<ClueRecord> record = clue_record(rules);

  std::optional<HuntFile> file;
  StatusLine* progress = nullptr;
  Hunt hunt(rules, clues, goal, [&](const Grid& puzzle) {
    file->append(puzzle);
    progress->add(1);
    if (record && puzzle.clue_count() < record->fewest_known) {
      console::error(fmt::format("A new record of {} clues: {}", puzzle.clue_count(), puzzle.to_string()));
    }
  });
  std::vector<std::string> opening;
  check_is_known(arguments, rules, Symmetry::none, clues, opening);
  load_starts(arguments.operands(), rules, hunt);
  file.emplace(path, settings).load([&](const Grid& puzzle) { hunt.add_collected(puzzle); });
  const std::uint64_t before = hunt.collected();
  const std::uint64_t seed = seed_of(arguments, opening);
  settings.warn_of_lost_rules(Writer(), {.puzzle = Grid(), .rules = rules}, opening);
  std::ranges::for_each(opening, console::inform);
  StatusLine shown(arguments, [&] { return fmt::format("; best so far {} clues", hunt.fewest_clues()); });
  progress = &shown;
  run_on_threads(threads, [&](int hunter) { hunt.run(seed, hunter, threads, settings.cutoff); });
  file->verify();

  console::inform(fmt::format(
      "{} holds {} different puzzles of {} clues, {} of them new{}", path, hunt.collected(), clues,
      hunt.collected() - before,
      hunt.collected() == 0 ? fmt::format(" (best reached: {} clues)", hunt.fewest_clues()) : ""));
  return hunt.collected() >= goal ? ExitCode::done : ExitCode::unfinished;
}

}  // namespace

RunnableCommand hunt_command() {
  return {{.name = "hunt",
           .summary = "collect essentially different puzzles at a very low clue count",
           .operands = "[STARTING FILE...]",
           .example = "windoku hunt --clues 11 --count 100 -o eleven.txt",
           .flags = {kCluesFlag, kCollectionFlag, kCountFlag, kSeedFlag, kRulesFlag, kThreadsFlag,
                     kTimeLimitFlag}},
          run_hunt};
}

}  // namespace windoku::cli
