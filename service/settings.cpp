#include "windoku/service/settings.hpp"

#include <fmt/format.h>

#include "windoku/solver/answer.hpp"

namespace windoku::service {

Settings::Settings(const Options& options, const Surroundings& surroundings)
    : engine(options.choice(kEngineFlag, kEngines).value_or(Engine::sat)),
      format(options.choice(kFormatFlag, kFormats).value_or(surroundings.format)),
      colour(surroundings.colour),
      width(surroundings.width),
      cutoff(surroundings.cutoff) {
  if (const auto names = options.text(kRulesFlag))
    require_solvable(named_rules.emplace(parse_rules(*names)), cutoff);
}

Rules Settings::rules_for(const Record& record) const {
  if (!named_rules) return record.rules_or(Rules());
  if (!record.regions || named_rules->has(HouseKind::region)) return *named_rules;
  return Record{.regions = record.regions}.rules_or(*named_rules);
}

std::optional<std::string> Settings::overruling_of(const Record& record) const {
  if (!named_rules) return std::nullopt;
  const Rules own = record.rules_or(*named_rules);
  if (own == rules_for(record)) return std::nullopt;
  return fmt::format("--rules {} replaces the record's own rules, {}", named_rules->name(), own.name());
}

Writer Settings::writer(std::vector<std::string_view> columns,
                        std::vector<std::string_view> later_columns) const {
  return {.format = format,
          .columns = std::move(columns),
          .later_columns = std::move(later_columns),
          .colour = colour};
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

void require_solvable(const Rules& rules, const Cutoff& cutoff) {
  constexpr std::chrono::seconds kPatience(3);
  if (!Solver(rules, Engine::hybrid).rules_have_solution(cutoff.within(kPatience)).value_or(true))
    throw Failure(no_grid_keeps(rules.name()));
}

}  // namespace windoku::service
