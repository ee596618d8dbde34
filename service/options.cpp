#include "windoku/service/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "windoku/formats/read/records.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/puzzle/number.hpp"
#include "windoku/service/results.hpp"

namespace windoku::service {

const Flag* Options::flag_named(std::string_view name) const {
  const auto found = std::ranges::find(flags_, name, &Flag::name);
  return found == flags_.end() ? nullptr : &*found;
}

void Options::set(const Flag& flag, std::string value, std::string origin) {
  if (flag.lists_all_choices() && std::ranges::count(split(flag.value, '|'), value) == 0)
    throw Failure(fmt::format("--{} takes one of {}, not '{}'", flag.name, flag.value, value));
  set_all(flag, {Given{std::move(value), std::move(origin)}});
}

std::optional<std::string> Options::text(const Flag& flag) const {
  if (has(flag)) return all(flag).back().text;
  return flag.fallback.empty() ? std::nullopt : std::optional(std::string(flag.fallback));
}

std::optional<std::uint64_t> Options::integer(const Flag& flag, std::uint64_t least,
                                              std::uint64_t most) const {
  const std::optional<std::string> given = text(flag);
  if (!given) return std::nullopt;
  const auto number = parse_number<std::uint64_t>(*given);
  if (!number || *number < least || *number > most) {
    throw Failure(fmt::format(
        "--{} takes a whole number from {} {}, not '{}'", flag.name, least,
        most == std::numeric_limits<std::uint64_t>::max() ? "up" : fmt::format("to {}", most), *given));
  }
  return number;
}

std::optional<double> Options::seconds(const Flag& flag) const {
  const std::optional<std::string> given = text(flag);
  if (!given) return std::nullopt;
  const std::optional<double> number = parse_number<double>(*given);
  if (!number || !std::isfinite(*number) || *number <= 0)
    throw Failure(fmt::format("--{} takes a number of seconds above 0, not '{}'", flag.name, *given));
  return number;
}

std::optional<Record> Options::record(const Flag& flag) const {
  if (!has(flag)) return std::nullopt;
  const auto& [text, origin] = all(flag).back();
  std::vector<Record> records = read_puzzles(text, Reading::rules_and_marks);
  if (records.empty()) records.push_back({.problem = std::string(kNoPuzzleFound), .line = 1});
  const Record& first = records.front();
  if (!first.puzzle)
    throw Failure(fmt::format("--{} is not a grid: {}:{}: {}", flag.name, origin, first.line, first.problem));
  if (records.size() > 1)
    throw Failure(
        fmt::format("--{} takes one {}, but {} holds more", flag.name, lower_case(flag.value), origin));
  return first;
}

}  // namespace windoku::service
