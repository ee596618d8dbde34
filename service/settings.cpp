#include "windoku/service/settings.hpp"

#include <fmt/format.h>

#include "windoku/formats/doubt.hpp"
#include "windoku/formats/write/report_json.hpp"
#include "windoku/service/generate/request.hpp"
#include "windoku/solver/answer.hpp"

namespace windoku::service {

namespace {

// For a check that nobody has asked for.
constexpr std::chrono::seconds kPatience(3);

// A tool, since reading and checking rules takes longer than most answers.
struct NamedRules {
  explicit NamedRules(const std::string& names) : rules(parse_rules(names)) {}

  // Only if that is quick to show. Figures are clues, and may leave a puzzle no solution as digits may.
  void require_solvable(const Cutoff& cutoff) {
    if (!has_solution)
      has_solution =
          Solver(rules.without_figures(), Engine::hybrid).rules_have_solution(cutoff.within(kPatience));
    if (!has_solution.value_or(true)) throw Failure(no_grid_keeps(rules.without_figures().name()));
  }

  Rules rules;
  std::optional<bool> has_solution;
};

}  // namespace

Settings::Settings(const Options& options, const Surroundings& surroundings, Toolbox& tools)
    : Surroundings(surroundings), engine(options.choice(kEngineFlag, kEngines).value_or(Engine::sat)) {
  format = options.choice(kFormatFlag, kFormats).value_or(format);
  if (const auto names = options.text(kRulesFlag)) {
    refuse_names_to_draw(options);
    auto& named = tools.get<NamedRules>(*names);
    named.require_solvable(cutoff);
    named_rules = named.rules;
  }
}

Rules Settings::rules_for(const Record& record) const {
  if (!named_rules) return record.rules_or(Rules());
  if (!record.regions || named_rules->has(HouseKind::region)) return *named_rules;
  return Record{.regions = record.regions}.rules_or(*named_rules);
}

std::vector<std::string> Settings::warnings_about(const Record& record, const Judge& judge) const {
  std::vector<std::string> warnings;
  if (named_rules && (record.rules || record.regions) && !has_said(Topic::overruled_rules)) {
    const Rules own = record.rules_or(*named_rules);
    if (own != rules_for(record) && may_say(Topic::overruled_rules)) {
      warnings.push_back(fmt::format("warning: --rules {} replaces the record's own rules, {}",
                                     named_rules->short_name(), own.short_name()));
    }
  }
  const Topic topic = record.rules_text ? Topic::rules_text : Topic::mentioned_rules;
  if ((!record.rules_text && record.mentioned_rules.empty()) || has_said(topic)) return warnings;
  const Rules in_force = rules_for(record);
  const std::optional<std::string> doubt = doubt_about(record, in_force, [&] {
    const Cutoff soon = cutoff.within(kPatience);
    const Verdict verdict =
        judge ? judge(soon) : Solver(in_force, Engine::hybrid).solve({*record.puzzle, record.struck}, soon);
    return verdict.status == Status::unique ? verdict.solution : std::nullopt;
  });
  if (doubt && may_say(topic)) warnings.push_back("warning: " + *doubt);
  return warnings;
}

void Settings::warn_of_lost_rules(const Writer& writer, const Report& report,
                                  std::vector<std::string>& remarks) const {
  if (has_said(Topic::rules_left_out) || !writer.leaves_out_rules(report) || !may_say(Topic::rules_left_out))
    return;
  remarks.push_back(fmt::format(
      "windoku: warning: the {0} format does not hold the rules {1}; give the next command --rules {1}, "
      "or pass the puzzles on as JSON or CSV",
      name_of(writer.format), report.rules.name()));
}

Writer Settings::writer(std::vector<std::string_view> columns,
                        std::vector<std::string_view> later_columns) const {
  return {.format = format,
          .columns = std::move(columns),
          .later_columns = std::move(later_columns),
          .colour = colour};
}

void Settings::write(const Writer& writer, const Report& report, Records& records,
                     std::vector<std::string>& remarks) const {
  warn_of_lost_rules(writer, report, remarks);
  if (takes_values && format == Format::json) {
    records.values.push_back(json_of(report));
  } else {
    writer.append(report, records.text);
  }
}

Cutoff with_time_limit(const Cutoff& cutoff, const Options& options) {
  constexpr double kLongestSeconds = 1e9;  // thirty years, and well within the clock's range
  const std::optional<double> seconds = options.seconds(kTimeLimitFlag);
  if (!seconds) return cutoff;
  const std::chrono::duration<double> limit(std::min(*seconds, kLongestSeconds));
  return cutoff.within(std::chrono::duration_cast<Cutoff::Clock::duration>(limit));
}

std::string refusal_of_marks(std::string_view command) {
  return fmt::format("the puzzle has pencil marks, which {} cannot honour", command);
}

}  // namespace windoku::service
