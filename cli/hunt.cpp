#include "windoku/generator/hunt.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <future>

#include "windoku/cli/commands.hpp"
#include "windoku/cli/console.hpp"
#include "windoku/cli/generation_settings.hpp"
#include "windoku/cli/hunt_file.hpp"
#include "windoku/cli/input.hpp"
#include "windoku/cli/interrupt.hpp"
#include "windoku/cli/progress.hpp"
#include "windoku/cli/settings.hpp"

namespace windoku::cli {
namespace {

constexpr Flag kCluesFlag = {"clues", "N", "the clue count to hunt for (required)"};
constexpr Flag kCountFlag = {"count", "N",
                             "stop when the file holds N puzzles (default: at Ctrl-C or --time-limit)", 'n'};
constexpr Flag kCollectionFlag = {"output", "FILE",
                                  "append finds to FILE, going on from what it holds (required)", 'o'};

void load_starts(const std::vector<std::string>& operands, const Cutoff& cutoff, Hunt& hunt) {
  if (operands.empty()) return;
  Input input(operands, cutoff);
  for (Portion portion; !(portion = input.next(1)).records.empty();) {
    const Record& record = portion.records.front();
    if (!record.puzzle) throw Failure(fmt::format("{}: {}", portion.locate(record), record.problem));
    hunt.add_start(*record.puzzle);
  }
}

// Reads all but a torn last line, and changes nothing unless the rest is a collection of unique puzzles.
void load_collection(const std::string& path, const Rules& rules, HuntFile& file, Hunt& hunt) {
  Solver solver(rules, Engine::hybrid);
  ByteSource source(path);
  Reader reader;
  std::vector<Record> records;
  std::uintmax_t left = std::filesystem::file_size(path) - file.torn_bytes();
  for (bool ended = false; !ended; records.clear()) {
    const std::string_view bytes = source.read({})->substr(0, left);
    left -= bytes.size();
    ended = bytes.empty();
    ended ? reader.finish(records) : reader.feed(bytes, records);
    for (const Record& record : records) {
      if (!record.puzzle) throw Failure(fmt::format("{}:{}: {}", path, record.line, record.problem));
      if (solver.solve(*record.puzzle).status != Status::unique) {
        throw Failure(fmt::format("{}:{}: the puzzle is not unique with --rules {}", path, record.line,
                                  name_of(rules.variant())));
      }
      hunt.add_collected(*record.puzzle);
    }
  }
  if (file.torn_bytes() > 0) console::inform(fmt::format("{}: dropping a torn last line", path));
  file.mend();
}

void hunt_on_threads(Hunt& hunt, std::uint64_t seed, int threads, const Cutoff& cutoff) {
  std::vector<std::future<void>> hunters;
  hunters.reserve(threads);
  for (int hunter = 0; hunter < threads; ++hunter) {
    hunters.push_back(std::async(std::launch::async, [&, hunter] {
      try {
        hunt.run(seed, hunter, threads, cutoff);
      } catch (...) {
        stop_run();
        throw;
      }
    }));
  }
  for (std::future<void>& hunter : hunters) hunter.get();
}

ExitCode run(const Arguments& arguments) {
  const auto clues = static_cast<int>(arguments.integer(kCluesFlag, 1, kCellCount - 1).value_or(0));
  const std::string path = arguments.text(kCollectionFlag).value_or("-");
  if (clues == 0) throw Failure("hunt needs --clues N");
  if (path == "-") throw Failure("hunt needs -o FILE to collect its finds in");
  const std::uint64_t goal =
      arguments.integer(kCountFlag, 1, Hunt::kMostPuzzles).value_or(Hunt::kMostPuzzles);
  const int threads = threads_of(arguments);
  const Rules rules = rules_of(arguments);
  const Cutoff cutoff = cutoff_of(arguments);

  std::optional<HuntFile> file;
  Progress* progress = nullptr;
  Hunt hunt(rules, clues, goal, [&](const Grid& puzzle) {
    file->append(puzzle);
    progress->add(1);
    if (puzzle.clue_count() < fewest_known_clues(rules.variant())) {
      console::error(fmt::format("A new record of {} clues: {}", puzzle.clue_count(), puzzle.to_string()));
    }
  });
  check_is_known(arguments, rules, clues);
  load_starts(arguments.operands(), cutoff, hunt);
  load_collection(path, rules, file.emplace(path), hunt);
  const std::uint64_t before = hunt.collected();

  const std::uint64_t seed = seed_of(arguments);
  Progress shown(arguments, [&] { return fmt::format("; best so far {} clues", hunt.fewest_clues()); });
  progress = &shown;
  hunt_on_threads(hunt, seed, threads, cutoff);

  console::inform(fmt::format(
      "{} holds {} different puzzles of {} clues, {} of them new{}", path, hunt.collected(), clues,
      hunt.collected() - before,
      hunt.collected() == 0 ? fmt::format(" (best reached: {} clues)", hunt.fewest_clues()) : ""));
  return hunt.collected() >= goal ? ExitCode::done : ExitCode::unfinished;
}

}  // namespace

Command hunt_command() {
  return {
      .name = "hunt",
      .summary = "collect essentially different puzzles at a very low clue count",
      .operands = "[STARTING FILE...]",
      .example = "windoku hunt --clues 11 --count 100 -o eleven.txt",
      .flags = {kCluesFlag, kCollectionFlag, kCountFlag, kSeedFlag, kRulesFlag, kThreadsFlag, kTimeLimitFlag},
      .run = run};
}

}  // namespace windoku::cli
