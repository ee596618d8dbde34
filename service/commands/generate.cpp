#include <fmt/format.h>

#include <set>

#include "windoku/puzzle/canonical.hpp"
#include "windoku/service/generate/other_grades.hpp"
#include "windoku/service/generate/request.hpp"

namespace windoku::service {
namespace {

constexpr std::chrono::seconds kDefaultTimePerPuzzle(60);
// Enough to show that the rules have few grids. In a far longer run, any rules repeat one by chance.
constexpr std::uint64_t kMostSolutionsCompared = 100;

std::vector<std::string_view> columns_for(const Request& wanted) {
  if (wanted.difficulty) return {"solution", "clues", "difficulty"};
  return {"solution", "clues"};
}

Report report_of(const GenerateRequest& request, const Generated& made) {
  const int clues = made.puzzle->clue_count();
  const Format format = request.settings.format;
  const std::string difficulty(request.wanted.difficulty ? name_of(*request.wanted.difficulty) : "");
  Report report{.puzzle = made.puzzle, .rules = made.rules.value_or(request.rules)};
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

class Generating : public Work {
 public:
  explicit Generating(const Call& call)
      : request_(call),
        writer_(request_.settings.writer(columns_for(request_.wanted))),
        progress_(call.progress),
        has_time_limit_(call.options.has(kTimeLimitFlag)),
        fills_file_(call.options.has(kOutputFlag)),
        next_(request_.start) {
    opening = request_.remarks;
    header = writer_.header();
    is_quicker_in_bulk = request_.settings.engine == Engine::hybrid;
    puzzles_to_make = request_.end - request_.start;
    if (!request_.wanted.solution && !request_.draws_rules() && request_.rules.only_forbid_repeats())
      first_solutions_.resize(std::min(puzzles_to_make, kMostSolutionsCompared));
  }

  Job next_job(std::size_t most) override {
    if (next_ == request_.end) return nullptr;
    const std::uint64_t first =
        std::exchange(next_, next_ + std::min<std::uint64_t>(most, request_.end - next_));
    return [this, first, last = next_](Toolbox& tools, const Flush&) { return generate(tools, first, last); };
  }

  std::optional<Results> conclude(const Tally& tally, Toolbox& tools) override {
    Results results{.details = {fmt::format("{} CaDiCaL calls for {} puzzles of seed {}", sat_calls_.load(),
                                            tally.finished, request_.seed)}};
    if (const auto warning = other_grades_.warning(tally.finished)) results.remarks.push_back(*warning);
    first_solutions_.resize(std::min<std::uint64_t>(tally.finished, first_solutions_.size()));
    if (first_solutions_.size() < 2) return results;
    std::set<Grid> kinds;
    const Canonicalizer& canonical = tools.get<Canonicalizer>(request_.rules);
    for (const Grid& solution : first_solutions_) kinds.insert(canonical(solution));
    if (kinds.size() < first_solutions_.size()) {
      results.remarks.push_back(fmt::format(
          "windoku: warning: solutions repeat: the {}{} puzzles have only {} that are essentially different; "
          "'windoku convert --distinct-solutions' drops the repeats",
          first_solutions_.size() < tally.finished ? "first " : "", first_solutions_.size(), kinds.size()));
    }
    return results;
  }

 private:
  Results generate(Toolbox& tools, std::uint64_t first, std::uint64_t last) {
    const Cutoff& cutoff = request_.settings.cutoff;
    const std::function<void(int)> on_progress = [this](int clues) { progress_.nearest_clues = clues; };
    Results results;
    for (std::uint64_t number = first; number < last; ++number, ++results.finished) {
      Generator& generator = request_.generator(tools);  // anew, since other tools are used between puzzles
      const std::uint64_t earlier_calls = generator.sat_calls();
      if (number == first) generator.prepare(request_.seed, first, last - first, cutoff);
      const Generated made =
          generator.generate(request_.seed, number,
                             has_time_limit_ ? cutoff : cutoff.within(kDefaultTimePerPuzzle), on_progress);
      sat_calls_ += generator.sat_calls() - earlier_calls;
      if (!made.puzzle) {
        give_up(number, made.nearest_clue_count, results);
        break;
      }
      other_grades_.examine(number, made, tools);
      request_.settings.write(writer_, report_of(request_, made), results.records, results.remarks);
      if (number - request_.start < first_solutions_.size())
        first_solutions_[number - request_.start] = made.solution;
    }
    progress_.nearest_clues = 0;
    return results;
  }

  void give_up(std::uint64_t number, int nearest, Results& results) const {
    const Cutoff& cutoff = request_.settings.cutoff;
    // Once one puzzle is made, the request is known to be within reach.
    const bool has_made_none = number == request_.start;
    const std::string cause = cutoff.reached()
                                  ? std::string(cause_of(cutoff))
                                  : fmt::format("no puzzle within {} s, which --time-limit can extend",
                                                kDefaultTimePerPuzzle.count());
    results.fail(
        ExitCode::unfinished,
        fmt::format("windoku: {}{}; {} written; go on with --seed {} --start {} --count {}{}", cause,
                    has_made_none && nearest != 0 ? fmt::format(" (best reached: {} clues)", nearest) : "",
                    number - request_.start, request_.seed, number, request_.end - number,
                    fills_file_ && !has_made_none ? " and another file, since -o replaces" : ""));
    const bool can_relax = request_.wanted.difficulty || request_.demands.size() > 1;
    if (has_made_none && can_relax && !cutoff.stop.stop_requested())
      results.errors.push_back(request_.what_to_relax(nearest));
    results.ends_run = true;
  }

  GenerateRequest request_;
  OtherGrades other_grades_{request_};
  Writer writer_;
  Progress& progress_;
  bool has_time_limit_;
  bool fills_file_;
  std::uint64_t next_;
  std::vector<Grid> first_solutions_;  // each job fills its own
  std::atomic<std::uint64_t> sat_calls_ = 0;
};

}  // namespace

Command generate_command() {
  return {.name = "generate",
          .summary = "make new puzzles that have one solution",
          .example = "windoku generate --count 10 --clues 20 --symmetry rotate180 --seed 1",
          .flags = generate_flags(),
          .start = start<Generating>};
}

}  // namespace windoku::service
