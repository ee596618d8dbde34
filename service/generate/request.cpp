#include "windoku/service/generate/request.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <random>

#include "windoku/formats/text.hpp"
#include "windoku/generator/figures/arrangement.hpp"
#include "windoku/generator/request/scorer.hpp"
#include "windoku/puzzle/clue_records.hpp"
#include "windoku/puzzle/number.hpp"
#include "windoku/service/generate/pattern.hpp"
#include "windoku/service/reports/rating_report.hpp"

namespace windoku::service {
namespace {

constexpr Flag kCluesFlag = {"clues", "N|A-B",
                             "exactly N clues, or from A to B (default: remove all that can go)"};
constexpr Flag kCountFlag = {
    .name = "count", .value = "N", .help = "how many puzzles", .fallback = "1", .letter = 'n'};
constexpr Flag kStartFlag = {"start", "K", "begin at puzzle K of the seed", "0"};
constexpr Flag kSymmetryFlag = {"symmetry", "none|rotate180|rotate90|mirror|flip|diagonal|dihedral",
                                "of the clue pattern, and of new regions and figures", "none"};
constexpr Flag kMinimalFlag = {"minimal", "",
                               "no clue, or with a symmetry no orbit of clues, can be removed"};
constexpr Flag kDifficultyFlag = {"difficulty", "easy|medium|hard|expert|extreme",
                                  "as `rate` gives it, with and without the hidden windows (default: any)"};
constexpr Flag kRatingRangeFlag = {"rating", "N|A-B", "as `rate` gives it, such as 3.0-3.4"};
constexpr Flag kEffortRangeFlag = {"effort", "N|A-B", "as `rate` gives it, such as 2000-4000"};
constexpr Flag kTechniqueFlag = {"technique", "NAME",
                                 "the hardest step, needed early: a name that `rate` prints, such as x-wing"};
constexpr Flag kCountWithoutHiddenFlag = {
    "no-hidden-windows", "", "--rating, --effort and --technique count without the hidden windows"};
constexpr Flag kForBothFlag = {"for-both", "",
                               "--rating and --technique hold with and without the hidden windows"};
constexpr Flag kPatternFlag = {"pattern", "GRID",
                               "clues exactly where GRID, or the file so named, has any mark", "",
                               Source::grid_or_file};
constexpr Flag kFromFlag = {"from", "GRID", "keep these clues, and add more", "", Source::grid_or_file};
constexpr Flag kSolutionFlag = {"solution", "GRID", "make puzzles that have this solution", "",
                                Source::grid_or_file};
constexpr Flag kRulesToDrawFlag = {
    kRulesFlag.name, kRulesFlag.value,
    "joined by +, also house:CELLS, jigsaw:LABELS and figures; a bare jigsaw, killer, "
    "kropki or thermo draws new ones (default: a GRID's own, else windoku)"};

constexpr std::uint64_t kLargestNumber = std::numeric_limits<std::int64_t>::max();

// One number, or two with a dash between them, in units of 1 / `scale`.
std::optional<Range> range_of(const Options& options, const Flag& flag, int scale, int largest,
                              std::string_view expected) {
  const std::optional<std::string> text = options.text(flag);
  if (!text) return std::nullopt;
  const auto units_of = [&](const std::string& number) {
    const double units = parse_number<double>(number).value_or(-1) * scale;
    const bool is_valid = units >= 0 && units <= largest && std::abs(units - std::round(units)) < 1e-6;
    if (!is_valid) throw Failure(fmt::format("--{} takes {}, not '{}'", flag.name, expected, *text));
    return static_cast<int>(std::round(units));
  };
  const std::size_t dash = text->find('-');
  return Range{units_of(text->substr(0, dash)),
               units_of(dash == std::string::npos ? *text : text->substr(dash + 1))};
}

// The bare names in --rules that ask for something new in each puzzle.
const std::map<std::string_view, bool Request::*>& names_to_draw() {
  static const auto table = [] {
    std::map<std::string_view, bool Request::*> names = {{"jigsaw", &Request::new_regions}};
    for (const Motif& motif : motifs()) names[motif.name] = motif.is_wanted;
    return names;
  }();
  return table;
}

std::vector<std::string> rule_names_of(const Options& options) {
  return split(options.text(kRulesFlag).value_or(""), '+');
}

Options without_names_to_draw(Options options) {
  if (!options.has(kRulesFlag)) return options;
  std::vector<std::string> names = rule_names_of(options);
  if (std::erase_if(names, [](const std::string& name) { return names_to_draw().contains(name); }) != 0)
    options.set(kRulesFlag, names.empty() ? "classic" : fmt::to_string(fmt::join(names, "+")));
  return options;
}

// All but the grids.
Request wanted_of(const Options& options) {
  constexpr int kLargest = 1'000'000'000;
  Request wanted{.symmetry = *options.choice(kSymmetryFlag, kSymmetries),
                 .minimal = options.has(kMinimalFlag),
                 .difficulty = options.choice(kDifficultyFlag, kDifficulties),
                 .rating_tenths = range_of(options, kRatingRangeFlag, 10, kLargest,
                                           "a rating such as 4.2, or a range such as 3.0-3.4"),
                 .effort = range_of(options, kEffortRangeFlag, 1, kLargest,
                                    "a whole number, or a range such as 2000-4000"),
                 .no_hidden_windows = options.has(kCountWithoutHiddenFlag),
                 .allowed = allowed_by(options),
                 .for_both = options.has(kForBothFlag)};
  for (const auto& [name, is_wanted] : names_to_draw())
    wanted.*is_wanted = std::ranges::count(rule_names_of(options), name) != 0;
  if (const auto clues =
          range_of(options, kCluesFlag, 1, kCellCount, "a number up to 81, or a range such as 20-25"))
    wanted.clues = ClueRange{clues->least, clues->most};
  if (const auto name = options.text(kTechniqueFlag))
    wanted.technique = logic::name_of(logic::technique_called(*name));
  return wanted;
}

// A grid brings its rules, as any record does.
void add_grids(const Options& options, GenerateRequest& request) {
  std::string_view source_of_rules;
  const auto grid_of = [&](const Flag& flag, const Record& record) {
    if (!record.struck.empty()) throw Failure(fmt::format("--{} cannot keep pencil marks", flag.name));
    for (const std::string& warning : request.settings.warnings_about(record))
      request.remarks.push_back(fmt::format("--{}: {}", flag.name, warning));
    if (record.rules || record.regions) {
      const Rules own = request.settings.rules_for(record);
      if (!source_of_rules.empty() && own != request.rules)
        throw Failure(fmt::format("--{} and --{} have different rules", source_of_rules, flag.name));
      request.rules = own;
      source_of_rules = flag.name;
    }
    return *record.puzzle;
  };
  Request& wanted = request.wanted;
  if (const auto text = options.text(kPatternFlag))
    wanted.pattern = grid_of(kPatternFlag, read_pattern(*text)).filled_cells();
  if (const auto record = options.record(kFromFlag)) wanted.from = grid_of(kFromFlag, *record);
  if (const auto record = options.record(kSolutionFlag)) wanted.solution = grid_of(kSolutionFlag, *record);
}

std::vector<std::string_view> demands_of(const Options& options) {
  std::vector<std::string_view> names;
  for (const Flag& flag :
       {kCluesFlag, kMinimalFlag, kSymmetryFlag, kPatternFlag, kFromFlag, kSolutionFlag, kRatingRangeFlag,
        kEffortRangeFlag, kTechniqueFlag, kAllowFlag, kForBothFlag, kDifficultyFlag}) {
    if (options.has(flag) && options.text(flag) != "none") names.push_back(flag.name);
  }
  return names;
}

struct Order {
  std::string key;
  const GenerateRequest* request;  // lasts only while the generator is made

  bool operator==(const Order& other) const { return key == other.key; }
};

struct KeptGenerator : Generator {
  explicit KeptGenerator(const Order& order)
      : Generator(order.request->rules, order.request->wanted, order.request->settings.engine) {}
};

std::string key_of(const Options& options) {
  std::string key;
  for (const Flag& flag : options.flags()) {
    if (options.has(flag) && flag.name != kSeedFlag.name && flag.name != kStartFlag.name &&
        flag.name != kCountFlag.name)
      key += fmt::format("{}={}:{}", flag.name, options.text(flag)->size(), *options.text(flag));
  }
  return key;
}

}  // namespace

GenerateRequest::GenerateRequest(const Call& call)
    : settings(without_names_to_draw(call.options), call.surroundings, call.tools),
      rules(settings.rules()),
      wanted(wanted_of(call.options)),
      key(key_of(call.options)),
      start(*call.options.integer(kStartFlag, 0, kLargestNumber)),
      end(start + *call.options.integer(kCountFlag, 1, kLargestNumber)),
      demands(demands_of(call.options)) {
  const Options& options = call.options;
  add_grids(options, *this);
  generator(call.tools);  // which refuses what cannot exist
  if (!draws_rules()) {
    check_is_known(options, rules, wanted.pattern ? symmetry_of(*wanted.pattern) : wanted.symmetry,
                   ClueLimits(rules, wanted).counts.back(), remarks);
  }
  if (options.has(kStartFlag) && !options.has(kSeedFlag))
    throw Failure("--start needs the --seed to go on with");
  seed = seed_of(options, remarks);
}

bool GenerateRequest::draws_rules() const { return wanted.new_regions || draws_figures(wanted); }

Generator& GenerateRequest::generator(Toolbox& tools) const {
  return tools.get<KeptGenerator>(Order{key, this});
}

std::string GenerateRequest::what_to_relax(int nearest) const {
  std::vector<std::string> ways;
  for (const std::string_view name : demands) {
    if (name == kCluesFlag.name && nearest != 0) {
      ways.push_back(fmt::format("let --clues allow {}", nearest));
    } else if (name == kTechniqueFlag.name && wanted.pattern) {
      // Fixed cells leave little room to bring the step forward.
      const auto [least, most] = tenths_of(wanted);
      ways.insert(
          ways.begin(),
          fmt::format("give --rating {}{} for --technique, so that the step may come late",
                      Rating{least}.to_string(), least == most ? "" : '-' + Rating{most}.to_string()));
    } else {
      ways.push_back(fmt::format("{} --{}", name == kDifficultyFlag.name ? "choose another" : "drop", name));
    }
  }
  return fmt::format("windoku: if such {}{}puzzles are out of reach, {}",
                     wanted.difficulty ? name_of(*wanted.difficulty) : "", wanted.difficulty ? " " : "",
                     fmt::join(ways, ", or "));
}

void refuse_names_to_draw(const Options& options) {
  for (const std::string& name : rule_names_of(options)) {
    if (!names_to_draw().contains(name)) continue;
    throw Failure(
        fmt::format("only generate takes a bare '{}' in --rules, and draws new ones; its puzzles carry their "
                    "rules, so leave "
                    "--rules out, or spell them as in killer:r1c1r1c2=9, thermo:r1c1r1c2, white-dot:r1c1r1c2 "
                    "or jigsaw:LABELS",
                    name));
  }
}

std::uint64_t seed_of(const Options& options, std::vector<std::string>& remarks) {
  if (const auto given = options.integer(kSeedFlag, 0)) return *given;
  std::random_device device;
  // 53 bits, which survive any JSON reader.
  const std::uint64_t seed = (std::uint64_t{device()} << 32 | device()) >> 11;
  remarks.push_back(fmt::format("seed {}", seed));
  return seed;
}

void check_is_known(const Options& options, const Rules& rules, Symmetry symmetry, int clues,
                    std::vector<std::string>& remarks) {
  if (!clue_record(rules, symmetry)) symmetry = Symmetry::none;
  const std::optional<ClueRecord> record = clue_record(rules, symmetry);
  if (!record || clues >= record->fewest_known) return;
  const std::string fact = fmt::format(
      fmt::runtime(record->is_proved_least
                       ? "no {} puzzle with {}{} clues exists (the minimum is proved to be {})"
                       : "no {} puzzle with {}{} clues is known (the record is {})"),
      rules.name(), symmetry == Symmetry::none ? "" : fmt::format("{} symmetry and ", name_of(symmetry)),
      clues, record->fewest_known);
  if (!options.has(kTimeLimitFlag)) throw Failure(fact + "; give --time-limit to search all the same");
  remarks.push_back(fact + "; searching until the time limit");
}

std::vector<Flag> generate_flags() {
  return {kCluesFlag,
          kCountFlag,
          kSymmetryFlag,
          kDifficultyFlag,
          kMinimalFlag,
          kPatternFlag,
          kFromFlag,
          kSolutionFlag,
          kRatingRangeFlag,
          kEffortRangeFlag,
          kTechniqueFlag,
          kAllowFlag,
          kCountWithoutHiddenFlag,
          kForBothFlag,
          kSeedFlag,
          kStartFlag,
          kRulesToDrawFlag,
          kEngineFlag,
          kFormatFlag,
          kOutputFlag,
          kThreadsFlag,
          kTimeLimitFlag};
}

}  // namespace windoku::service
