#include <fmt/format.h>
#include <fmt/ranges.h>

#include <atomic>

#include "windoku/cli/commands.hpp"
#include "windoku/cli/delivery.hpp"
#include "windoku/cli/generation_settings.hpp"
#include "windoku/cli/interrupt.hpp"
#include "windoku/cli/settings.hpp"
#include "windoku/generator/plan.hpp"

namespace windoku::cli {
namespace {

constexpr Flag kCluesFlag = {"clues", "N|A-B",
                             "exactly N clues, or from A to B (default: remove all that can go)"};
constexpr Flag kCountFlag = {"count", "N", "how many puzzles (default: 1)", 'n'};
constexpr Flag kStartFlag = {"start", "K", "begin at puzzle K of the seed (default: 0)"};
constexpr Flag kSymmetryFlag = {"symmetry", "none|rotate180|rotate90|mirror|flip|diagonal|dihedral",
                                "of the clue pattern (default: none)"};
constexpr Flag kMinimalFlag = {"minimal", "",
                               "no clue, or with a symmetry no orbit of clues, can be removed"};
constexpr Flag kDifficultyFlag = {"difficulty", "easy|medium|hard|expert|extreme",
                                  "as `rate` gives it (default: any)"};

constexpr std::chrono::seconds kDefaultTimePerPuzzle(60);
constexpr std::uint64_t kLargestNumber = std::numeric_limits<std::int64_t>::max();

std::optional<ClueRange> clues_of(const Arguments& arguments) {
  const std::optional<std::string> text = arguments.text(kCluesFlag);
  if (!text) return std::nullopt;
  const std::size_t dash = text->find('-');
  const auto fewest = parse_integer(text->substr(0, dash));
  const auto most = dash == std::string::npos ? fewest : parse_integer(text->substr(dash + 1));
  if (!fewest || !most || std::max(*fewest, *most) > kCellCount) {
    throw Failure(fmt::format("--clues takes a number up to 81, or a range such as 20-25, not '{}'", *text));
  }
  return ClueRange{static_cast<int>(*fewest), static_cast<int>(*most)};
}

Request request_of(const Arguments& arguments) {
  return {.clues = clues_of(arguments),
          .symmetry = arguments.choice(kSymmetryFlag, kSymmetries).value_or(Symmetry::none),
          .minimal = arguments.has(kMinimalFlag),
          .difficulty = arguments.choice(kDifficultyFlag, kDifficulties)};
}

std::vector<std::string_view> columns_for(const Request& request) {
  if (request.difficulty) return {"solution", "clues", "difficulty"};
  return {"solution", "clues"};
}

// `nearest` is the best clue count among the puzzles that had the difficulty, or 0.
std::string what_to_relax(const Request& request, int nearest) {
  std::vector<std::string> ways;
  if (request.clues)
    ways.push_back(nearest == 0 ? "drop --clues" : fmt::format("let --clues allow {}", nearest));
  if (request.minimal) ways.emplace_back("drop --minimal");
  if (request.symmetry != Symmetry::none) ways.emplace_back("drop --symmetry");
  ways.emplace_back("choose another --difficulty");
  return fmt::format("windoku: if such {} puzzles are out of reach, {}", name_of(*request.difficulty),
                     fmt::join(ways, ", or "));
}

class Run {
 public:
  explicit Run(const Arguments& arguments)
      : arguments_(arguments),
        rules_(rules_of(arguments)),
        request_(request_of(arguments)),
        writer_(writer_of(arguments, columns_for(request_))),
        cutoff_(cutoff_of(arguments)),
        start_(arguments.integer(kStartFlag, 0, kLargestNumber).value_or(0)),
        end_(start_ + arguments.integer(kCountFlag, 1, kLargestNumber).value_or(1)),
        generators_(threads_of(arguments)) {
    const Plan plan(rules_, request_);  // refuses what cannot exist
    check_is_known(arguments, rules_, plan.counts.back());
    if (arguments.has(kStartFlag) && !arguments.has(kSeedFlag))
      throw Failure("--start needs the --seed to go on with");
    seed_ = seed_of(arguments);
  }

  ExitCode operator()() {
    Delivery delivery(arguments_, writer_.header(), [this] {
      return nearest_ == 0 ? "" : fmt::format("; best so far {} clues", nearest_.load());
    });
    std::uint64_t next = start_;
    const auto next_job = [&](std::size_t most) -> Job {
      if (next == end_) return nullptr;
      const std::uint64_t first = std::exchange(next, next + std::min<std::uint64_t>(most, end_ - next));
      return [this, first, last = next](int worker) { return make(generator_for(worker), first, last); };
    };
    run_pipeline(static_cast<int>(generators_.size()), next_job,
                 [&](const Results& results) { delivery.deliver(results); });
    delivery.commit();

    std::uint64_t calls = 0;
    for (const auto& generator : generators_) calls += generator ? generator->sat_calls() : 0;
    console::detail(
        fmt::format("{} CaDiCaL calls for {} puzzles of seed {}", calls, delivery.finished(), seed_));
    return delivery.exit();
  }

 private:
  Generator& generator_for(int worker) {
    if (!generators_[worker]) generators_[worker].emplace(rules_, request_, engine_of(arguments_));
    return *generators_[worker];
  }

  Results make(Generator& generator, std::uint64_t first, std::uint64_t last) {
    const bool has_own_limit = arguments_.has(kTimeLimitFlag);
    Results results;
    for (std::uint64_t number = first; number < last; ++number, ++results.finished) {
      const Generated made =
          generator.generate(seed_, number, has_own_limit ? cutoff_ : cutoff_.within(kDefaultTimePerPuzzle),
                             [this](int clues) { nearest_ = clues; });
      if (!made.puzzle) {
        results.errors.push_back(explain_end(number, made.nearest_clue_count));
        if (request_.difficulty && !was_interrupted())
          results.errors.push_back(what_to_relax(request_, made.nearest_clue_count));
        results.raise(ExitCode::unfinished);
        results.ends_run = true;
        break;
      }
      writer_.append(report_of(made), results.text);
    }
    nearest_ = 0;
    return results;
  }

  [[nodiscard]] Report report_of(const Generated& made) const {
    const auto clues = static_cast<std::uint64_t>(made.puzzle->clue_count());
    Report report{.puzzle = made.puzzle};
    // The grid is for a player, who does not want to see the solution.
    const std::string difficulty(request_.difficulty ? name_of(*request_.difficulty) : "");
    if (writer_.format == Format::grid)
      report.caption = fmt::format("{} clues{}{}.", clues, difficulty.empty() ? "" : ", ", difficulty);
    if (writer_.format == Format::csv || writer_.format == Format::json) {
      report.status = Status::unique;
      report.solution = made.solution;
      report.fields = {{"clues", {clues}}};
      if (request_.difficulty) report.fields.push_back({"difficulty", {difficulty}});
    }
    return report;
  }

  [[nodiscard]] std::string explain_end(std::uint64_t number, int nearest) const {
    const std::string cause = cutoff_.reached()
                                  ? std::string(cause_of_cutoff())
                                  : fmt::format("no puzzle within {} s, which --time-limit can extend",
                                                kDefaultTimePerPuzzle.count());
    const std::string reached = nearest == 0 ? "" : fmt::format(" (best reached: {} clues)", nearest);
    const bool fills_file = arguments_.has(kOutputFlag) && number > start_;
    return fmt::format("windoku: {}{}; {} written; go on with --seed {} --start {} --count {}{}", cause,
                       reached, number - start_, seed_, number, end_ - number,
                       fills_file ? " and another file, since -o replaces" : "");
  }

  const Arguments& arguments_;
  Rules rules_;
  Request request_;
  Writer writer_;
  Cutoff cutoff_;
  std::uint64_t start_;
  std::uint64_t end_;
  std::uint64_t seed_ = 0;
  std::vector<std::optional<Generator>> generators_;
  std::atomic<int> nearest_ = 0;
};

}  // namespace

Command generate_command() {
  return {
      .name = "generate",
      .summary = "make new puzzles that have one solution",
      .example = "windoku generate --count 10 --clues 20 --symmetry rotate180 --seed 1",
      .flags = {kCluesFlag, kCountFlag, kSymmetryFlag, kDifficultyFlag, kMinimalFlag, kSeedFlag, kStartFlag,
                kRulesFlag, kEngineFlag, kFormatFlag, kOutputFlag, kThreadsFlag, kTimeLimitFlag},
      .run = [](const Arguments& arguments) { return Run(arguments)(); }};
}

}  // namespace windoku::cli
