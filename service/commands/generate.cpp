#include "windoku/service/commands/generate.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <random>

#include "windoku/formats/write/report.hpp"
#include "windoku/generator/plan.hpp"
#include "windoku/puzzle/number.hpp"
#include "windoku/service/commands.hpp"

namespace windoku::service {
namespace {

constexpr Flag kCluesFlag = {"clues", "N|A-B",
                             "exactly N clues, or from A to B (default: remove all that can go)"};
constexpr Flag kCountFlag = {
    .name = "count", .value = "N", .help = "how many puzzles", .fallback = "1", .letter = 'n'};
constexpr Flag kStartFlag = {"start", "K", "begin at puzzle K of the seed", "0"};
constexpr Flag kSymmetryFlag = {"symmetry", "none|rotate180|rotate90|mirror|flip|diagonal|dihedral",
                                "of the clue pattern", "none"};
constexpr Flag kMinimalFlag = {"minimal", "",
                               "no clue, or with a symmetry no orbit of clues, can be removed"};
constexpr Flag kDifficultyFlag = {"difficulty", "easy|medium|hard|expert|extreme",
                                  "as `rate` gives it (default: any)"};

constexpr std::chrono::seconds kDefaultTimePerPuzzle(60);
constexpr std::uint64_t kLargestNumber = std::numeric_limits<std::int64_t>::max();

std::optional<ClueRange> clues_of(const Options& options) {
  const std::optional<std::string> text = options.text(kCluesFlag);
  if (!text) return std::nullopt;
  const std::size_t dash = text->find('-');
  const auto fewest = parse_number<std::uint64_t>(text->substr(0, dash));
  const auto most = dash == std::string::npos ? fewest : parse_number<std::uint64_t>(text->substr(dash + 1));
  if (!fewest || !most || std::max(*fewest, *most) > kCellCount)
    throw Failure(fmt::format("--clues takes a number up to 81, or a range such as 20-25, not '{}'", *text));
  return ClueRange{static_cast<int>(*fewest), static_cast<int>(*most)};
}

Request wanted_of(const Options& options) {
  return {.clues = clues_of(options),
          .symmetry = *options.choice(kSymmetryFlag, kSymmetries),
          .minimal = options.has(kMinimalFlag),
          .difficulty = options.choice(kDifficultyFlag, kDifficulties)};
}

std::vector<std::string_view> columns_for(const Request& wanted) {
  if (wanted.difficulty) return {"solution", "clues", "difficulty"};
  return {"solution", "clues"};
}

// `nearest` is the best clue count among the puzzles that had the difficulty, or 0.
std::string what_to_relax(const Request& wanted, int nearest) {
  std::vector<std::string> ways;
  if (wanted.clues)
    ways.push_back(nearest == 0 ? "drop --clues" : fmt::format("let --clues allow {}", nearest));
  if (wanted.minimal) ways.emplace_back("drop --minimal");
  if (wanted.symmetry != Symmetry::none) ways.emplace_back("drop --symmetry");
  ways.emplace_back("choose another --difficulty");
  return fmt::format("windoku: if such {} puzzles are out of reach, {}", name_of(*wanted.difficulty),
                     fmt::join(ways, ", or "));
}

std::string explain_end(const GenerateRequest& request, std::uint64_t number, int nearest) {
  const Cutoff& cutoff = request.settings.cutoff;
  const std::string cause = cutoff.reached()
                                ? std::string(cause_of(cutoff))
                                : fmt::format("no puzzle within {} s, which --time-limit can extend",
                                              kDefaultTimePerPuzzle.count());
  const std::string reached = nearest == 0 ? "" : fmt::format(" (best reached: {} clues)", nearest);
  return fmt::format(
      "windoku: {}{}; {} written; go on with --seed {} --start {} --count {}{}", cause, reached,
      number - request.start, request.seed, number, request.end - number,
      request.fills_file && number > request.start ? " and another file, since -o replaces" : "");
}

Report report_of(const GenerateRequest& request, const Generated& made) {
  const int clues = made.puzzle->clue_count();
  const Format format = request.writer.format;
  const std::string difficulty(request.wanted.difficulty ? name_of(*request.wanted.difficulty) : "");
  Report report{.puzzle = made.puzzle, .rules = request.settings.rules()};
  // The grid is for a player, who does not want to see the solution.
  if (format == Format::grid)
    report.caption = fmt::format("{} clues{}{}.", clues, difficulty.empty() ? "" : ", ", difficulty);
  if (format == Format::csv || format == Format::json) {
    report.status = Status::unique;
    report.solution = made.solution;
    report.fields["clues"] = clues;
    if (!difficulty.empty()) report.fields["difficulty"] = difficulty;
  }
  return report;
}

}  // namespace

GenerateRequest::GenerateRequest(const Options& options, const Surroundings& surroundings)
    : settings(options, surroundings),
      wanted(wanted_of(options)),
      writer(settings.writer(columns_for(wanted))),
      start(*options.integer(kStartFlag, 0, kLargestNumber)),
      end(start + *options.integer(kCountFlag, 1, kLargestNumber)),
      has_time_limit(options.has(kTimeLimitFlag)),
      fills_file(options.has(kOutputFlag)) {
  const Plan plan(settings.rules(), wanted);  // refuses what cannot exist
  check_is_known(options, settings.rules(), plan.counts.back(), remarks);
  if (options.has(kStartFlag) && !options.has(kSeedFlag))
    throw Failure("--start needs the --seed to go on with");
  seed = seed_of(options, remarks);
}

Results generate(const GenerateRequest& request, Generator& generator, std::uint64_t first,
                 std::uint64_t last, const std::function<void(int)>& on_progress) {
  const Cutoff& cutoff = request.settings.cutoff;
  Results results;
  for (std::uint64_t number = first; number < last; ++number, ++results.finished) {
    const Generated made = generator.generate(
        request.seed, number, request.has_time_limit ? cutoff : cutoff.within(kDefaultTimePerPuzzle),
        on_progress);
    if (!made.puzzle) {
      results.fail(ExitCode::unfinished, explain_end(request, number, made.nearest_clue_count));
      if (request.wanted.difficulty && !cutoff.stop.stop_requested())
        results.errors.push_back(what_to_relax(request.wanted, made.nearest_clue_count));
      results.ends_run = true;
      break;
    }
    request.writer.append(report_of(request, made), results.text);
  }
  return results;
}

std::uint64_t seed_of(const Options& options, std::vector<std::string>& remarks) {
  if (const auto given = options.integer(kSeedFlag, 0)) return *given;
  std::random_device device;
  // 53 bits, which survive any JSON reader.
  const std::uint64_t seed = (std::uint64_t{device()} << 32 | device()) >> 11;
  remarks.push_back(fmt::format("seed {}", seed));
  return seed;
}

void check_is_known(const Options& options, const Rules& rules, int clues,
                    std::vector<std::string>& remarks) {
  const std::optional<ClueRecord> record = clue_record(rules);
  if (!record || clues >= record->fewest_known) return;
  const std::string fact = fmt::format("no {} puzzle with {} clues is known (the record is {})", rules.name(),
                                       clues, record->fewest_known);
  if (!options.has(kTimeLimitFlag)) throw Failure(fact + "; give --time-limit to search all the same");
  remarks.push_back(fact + "; searching until the time limit");
}

Command generate_command() {
  return {
      .name = "generate",
      .summary = "make new puzzles that have one solution",
      .example = "windoku generate --count 10 --clues 20 --symmetry rotate180 --seed 1",
      .flags = {kCluesFlag, kCountFlag, kSymmetryFlag, kDifficultyFlag, kMinimalFlag, kSeedFlag, kStartFlag,
                kRulesFlag, kEngineFlag, kFormatFlag, kOutputFlag, kThreadsFlag, kTimeLimitFlag}};
}

}  // namespace windoku::service
