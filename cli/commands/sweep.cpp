#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ctime>

#include "windoku/cli/commands.hpp"
#include "windoku/cli/commands/sweep_folder.hpp"
#include "windoku/cli/io/console.hpp"
#include "windoku/cli/io/interrupt.hpp"
#include "windoku/cli/io/output.hpp"
#include "windoku/cli/io/status_line.hpp"
#include "windoku/cli/options/settings.hpp"
#include "windoku/cli/run/pipeline.hpp"
#include "windoku/formats/write/report.hpp"
#include "windoku/puzzle/number.hpp"

namespace windoku::cli {
namespace {

constexpr Flag kSweptCluesFlag = {
    "clues", "N", "go through every puzzle with N clues, from 8 to 11, or to 13 with a symmetry"};
constexpr Flag kSweptSymmetryFlag = {"symmetry", "none|rotate180|rotate90|mirror|flip|diagonal|dihedral",
                                     "only the puzzles whose clue pattern has it", "none"};
constexpr Flag kLikeFlag = {
    "like", "PUZZLE",
    "instead, write every unique puzzle with PUZZLE's repeated clues and as many single ones", "",
    Source::grid_or_file};
constexpr Flag kSweepOutputFlag = output_flag(
    "FOLDER", "keep the ledger and the finds in FOLDER, going on from what it holds; with --like, a file");
constexpr Flag kShardFlag = {"shard", "I/N", "do only the Ith of N shares of the jobs, from 1"};
constexpr Flag kStatusFlag = {"status", "", "do no job: check the ledger, and tell what it covers"};

struct Shard {
  int number = 1;
  int count = 1;
};

Shard shard_of(const Arguments& arguments) {
  const std::string text = arguments.text(kShardFlag).value_or("1/1");
  const std::size_t slash = text.find('/');
  const Shard shard = {parse_number<int>(text.substr(0, slash)).value_or(0),
                       parse_number<int>(text.substr(slash + 1)).value_or(0)};
  if (slash == std::string::npos || shard.number < 1 || shard.number > shard.count) {
    throw Failure(fmt::format("--shard takes I/N with I from 1 to N, not '{}'", text));
  }
  return shard;
}

std::uint64_t thread_milliseconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec * 1000 + time.tv_nsec / 1'000'000;
}

std::string in_words(double seconds) {
  if (seconds < 100) return fmt::format("{:.0f} s", seconds);
  return seconds < 3600 ? fmt::format("{:.0f} min", seconds / 60) : fmt::format("{:.1f} h", seconds / 3600);
}

// Whether the jobs done say enough about the rest. Many a job is empty.
bool is_sample(std::size_t done, std::uint64_t milliseconds, std::size_t due) {
  return done >= 3 && done < due && (milliseconds >= 10'000 || 4 * done >= due);
}

// In an order that mixes the kinds, so that the jobs done are a fair sample of those to come.
void do_jobs(const Arguments& arguments, const sweep::Jobs& jobs, std::vector<int> due, SweepFolder& folder) {
  Random(0).shuffle(due);
  std::atomic<std::size_t> started = 0;
  std::atomic<std::size_t> done = 0;
  std::atomic<std::uint64_t> milliseconds = 0;
  std::atomic<bool> has_estimated = false;
  const auto start = Cutoff::Clock::now();
  StatusLine progress(arguments, [&] {
    const double seconds = std::chrono::duration<double>(Cutoff::Clock::now() - start).count();
    const auto left = static_cast<double>(due.size() - done);
    return fmt::format("; {} jobs to go{}", left,
                       done == 0 ? "" : ", about " + in_words(seconds * left / static_cast<double>(done)));
  });
  run_on_threads(threads_of(arguments), [&](int /*thread*/) {
    sweep::Sweeper sweeper(jobs.scope().rules);
    for (std::size_t next = started++; next < due.size(); next = started++) {
      sweep::Entry entry{.job = due[next]};
      const auto keep = [&](const Grid& puzzle) {
        entry.finds.insert(puzzle);
        folder.add_find(line_of_find(puzzle, jobs.scope().rules));
      };
      const std::uint64_t before = thread_milliseconds();
      const std::optional<sweep::Tally> tally = jobs.run(entry.job, sweeper, keep, run_cutoff());
      if (!tally) return;
      entry.tally = *tally;
      entry.milliseconds = thread_milliseconds() - before;
      folder.add(entry);
      milliseconds += entry.milliseconds;
      if (is_sample(++done, milliseconds, due.size()) && !has_estimated.exchange(true)) {
        console::inform(fmt::format("windoku: a sample suggests {} of CPU time for these {} jobs",
                                    in_words(*folder.seconds_for(due)), due.size()));
      }
      progress.add(1);
    }
  });
}

std::string accounts_text(const sweep::Jobs& jobs, const sweep::Ledger& ledger) {
  constexpr std::string_view kRow = "{:<10} {:>7} {:>18} {:>18} {:>8}\n";
  std::string text = fmt::format(kRow, "kind", "jobs", "puzzles covered", "of", "CPU");
  sweep::Tally all;
  std::uint64_t all_due = 0;
  double all_seconds = 0;
  std::size_t kind = 0;
  for (const sweep::Account& account : ledger.accounts()) {
    const std::uint64_t due = jobs.puzzle_count(kind);
    const double seconds = static_cast<double>(account.milliseconds) / 1000;
    text += fmt::format(kRow, jobs.kind_name(kind++), account.jobs, account.tally.total(), due,
                        in_words(seconds));
    all += account.tally;
    all_due += due;
    all_seconds += seconds;
  }
  // Rounded down, so that only the whole is 100%.
  const auto hundredths = static_cast<int>(__uint128_t{all.total()} * 10'000 / all_due);
  return text + fmt::format(
                    "{}.{:02}% covered in {} of CPU time: {} by twins, {} by a swap of blank lines; by "
                    "search, {} multiple, {} none, {} unique.\n"
                    "CaDiCaL agreed on a sample of {} of those settled by twins.\n",
                    hundredths / 100, hundredths % 100, in_words(all_seconds), all.puzzles[sweep::by_twin],
                    all.puzzles[sweep::by_free_swap], all.puzzles[sweep::as_multiple],
                    all.puzzles[sweep::as_none], all.puzzles[sweep::as_unique], all.checked);
}

std::string verdict_text(const sweep::Jobs& jobs, const sweep::Ledger& ledger) {
  const std::optional<std::set<Grid>> finds = ledger.verdict();
  if (!finds) {
    constexpr std::size_t kMostNamed = 10;
    const std::vector<int> missing = ledger.missing_jobs();
    const std::optional<double> seconds = ledger.seconds_for(missing);
    return (seconds ? fmt::format("The jobs done suggest {} of CPU time for the rest.\n", in_words(*seconds))
                    : "") +
           fmt::format("No verdict: {} of {} jobs are missing ({}{}).\n", missing.size(), jobs.count(),
                       fmt::join(std::span(missing).first(std::min(missing.size(), kMostNamed)), ", "),
                       missing.size() > kMostNamed ? ", ..." : "");
  }
  const auto& [rules, clues, symmetry] = jobs.scope();
  const std::string puzzle_name = rules == Rules() ? "Windoku" : rules.name() + " puzzle";
  // A clue can be added to any unique puzzle, but that may spoil its symmetry.
  const std::string also = symmetry != Symmetry::none ? fmt::format(" and {} symmetry", name_of(symmetry))
                           : finds->empty()           ? " or fewer"
                                                      : "";
  if (finds->empty())
    return fmt::format("Verdict: no {} with {} clues{} has a unique solution.\n", puzzle_name, clues, also);
  std::string text =
      fmt::format("Verdict: these {} are the essentially different unique {}s with {} clues{}.\n",
                  finds->size(), puzzle_name, clues, also);
  for (const Grid& puzzle : *finds) text += line_of_find(puzzle, rules) + '\n';
  return text;
}

ExitCode sweep_clues(const Arguments& arguments, const Rules& rules) {
  const auto clues = static_cast<int>(*arguments.integer(kSweptCluesFlag, 0, kCellCount));
  const auto owner = sweep::jobs_for({rules, clues, *arguments.choice(kSweptSymmetryFlag, kSymmetries)});
  const sweep::Jobs& jobs = *owner;
  const Shard shard = shard_of(arguments);
  const std::string path = arguments.text(kSweepOutputFlag).value_or("-");
  if (path == "-") throw Failure("sweep --clues needs -o FOLDER to keep its ledger in");
  sweep::Ledger ledger(jobs);
  const auto jobs_due = [&] {
    std::vector<int> due = ledger.missing_jobs();
    std::erase_if(due, [&](int job) { return job % shard.count != shard.number - 1; });
    return due;
  };
  if (arguments.has(kStatusFlag)) {
    read_ledgers(path, ledger);
  } else {
    SweepFolder folder(path, shard.count == 1 ? "" : fmt::format("-{}-of-{}", shard.number, shard.count),
                       ledger);
    do_jobs(arguments, jobs, jobs_due(), folder);
    if (!jobs_due().empty())
      console::inform(fmt::format("windoku: {}; the same command goes on from here", cause_of(run_cutoff())));
  }
  write_whole(std::nullopt, accounts_text(jobs, ledger) + verdict_text(jobs, ledger));
  return jobs_due().empty() ? ExitCode::done : ExitCode::unfinished;
}

sweep::PuzzleFamily family_like(const Record& record, const Rules& rules) {
  sweep::require_sweepable(rules);
  if (!record.struck.empty()) throw Failure(service::refusal_of_marks("sweep"));
  const sweep::PuzzleFamily family = sweep::PuzzleFamily::of(*record.puzzle);
  if (family.digits().size() + family.singles < kSide - 1) {
    throw Failure("no puzzle like this one is unique, since two unused digits could be swapped");
  }
  for (const Clash& clash : rules.clashes(family.base)) {
    throw Failure(fmt::format("the puzzle has {} twice in {}", clash.digit.value(), clash.house.name()));
  }
  return family;
}

ExitCode sweep_like(const Arguments& arguments, const Settings& settings) {
  for (const Flag& flag : {kSweptSymmetryFlag, kShardFlag, kStatusFlag}) {
    if (arguments.has(flag)) throw Failure(fmt::format("--{} goes with --clues, not --like", flag.name));
  }
  const Record record = *arguments.record(kLikeFlag);
  const Rules rules = settings.rules_for(record);
  const sweep::PuzzleFamily family = family_like(record, rules);
  const Canonicalizer canonical(rules);
  const auto parts =
      sweep::parts_of(rules, family, sweep::symmetries_of(family.base, canonical.permutations()));
  Output output(arguments.text(kSweepOutputFlag));

  std::mutex mutex;
  std::map<Grid, Grid> finds;  // by canonical form; the least, so that threads make no difference
  const auto keep = [&](const Grid& puzzle) {
    const Grid form = canonical(puzzle);
    const std::lock_guard lock(mutex);
    Grid& least = finds.emplace(form, puzzle).first->second;
    least = std::min(least, puzzle);
  };
  const int threads = threads_of(arguments);
  std::atomic<bool> is_whole = true;
  run_on_threads(threads, [&](int thread) {
    const std::vector<sweep::Part> slice = sweep::slice_of(parts, thread, threads);
    if (!slice.empty() && !sweep::Sweeper(rules).sweep(family, slice, keep, run_cutoff())) is_whole = false;
  });

  for (const auto& [form, puzzle] : finds) output.write(bare_line(puzzle, rules) + '\n');
  std::vector<std::string> warnings = settings.warnings_about(record);
  settings.warn_of_lost_rules(Writer(), {.puzzle = Grid(), .rules = rules}, warnings);
  std::ranges::for_each(warnings, console::inform);
  if (is_whole || !finds.empty()) output.commit();
  if (!is_whole) {
    console::error(fmt::format("windoku: {} after {} finds, so there may be more", cause_of(run_cutoff()),
                               finds.size()));
    return ExitCode::unfinished;
  }
  console::inform(fmt::format("{} essentially different unique puzzles among {}", finds.size(),
                              sweep::binomial(kCellCount - family.base.clue_count(), family.singles)));
  return ExitCode::done;
}

ExitCode run_sweep(const Arguments& arguments) {
  if (arguments.has(kSweptCluesFlag) == arguments.has(kLikeFlag))
    throw Failure("sweep needs either --clues N or --like PUZZLE");
  const Settings settings = settings_of(arguments);
  return arguments.has(kLikeFlag) ? sweep_like(arguments, settings)
                                  : sweep_clues(arguments, settings.rules());
}

}  // namespace

RunnableCommand sweep_command() {
  return {{.name = "sweep",
           .summary = "go through every puzzle with a very low clue count, or every one like a given puzzle",
           .example = "windoku sweep --clues 10 -o ten",
           .flags = {kSweptCluesFlag, kSweptSymmetryFlag, kLikeFlag, kSweepOutputFlag, kShardFlag,
                     kStatusFlag, kRulesFlag, kThreadsFlag, kTimeLimitFlag}},
          run_sweep};
}

}  // namespace windoku::cli
