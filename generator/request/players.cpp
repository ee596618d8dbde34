#include "windoku/generator/request/players.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "windoku/generator/figures/arrangement.hpp"
#include "windoku/puzzle/rules_builder.hpp"

namespace windoku {
namespace {

std::optional<logic::Technique> technique_of(const Request& request) {
  return request.technique.empty() ? std::nullopt : std::optional(logic::technique_called(request.technique));
}

Range tenths_of(Difficulty difficulty) {
  const auto easier = static_cast<Difficulty>(static_cast<int>(difficulty) - 1);
  return {difficulty == Difficulty::easy ? 0 : logic::ceiling_of(easier) + 1, logic::ceiling_of(difficulty)};
}

Range tenths_of(logic::Technique technique) {
  return {logic::base_tenths(technique), logic::top_tenths(technique)};
}

Range common(Range one, Range other) {
  return {std::max(one.least, other.least), std::min(one.most, other.most)};
}

bool is_empty(Range range) { return range.least > range.most; }

std::string ratings_text(Range tenths) {
  const std::string least = Rating{tenths.least}.to_string();
  if (tenths.most == logic::kNoCeiling) return least + " or more";
  return tenths.least == tenths.most ? least : least + '-' + Rating{tenths.most}.to_string();
}

void refuse_if_no_step_suits(const Player& player) {
  const auto& [map, tenths, asked] = player;
  if (asked && !map.allows(*asked))
    throw std::invalid_argument(fmt::format("{} is not among the allowed techniques", name_of(*asked)));
  if (asked && !can_occur(*asked, map))
    throw std::invalid_argument(fmt::format("under these rules no step counts as {}", name_of(*asked)));
  if (map.has_figures() && tenths.least > logic::kWithoutSearch)
    throw std::invalid_argument("a graded puzzle can always be finished without search");
  const auto fits = [&player](logic::Technique technique) {
    const Range own = tenths_of(technique);
    // A hidden single has two ratings, and none between them.
    const bool is_in_gap = technique == logic::Technique::hidden_single && player.tenths.least > own.least &&
                           player.tenths.most < own.most;
    return !is_empty(common(player.tenths, own)) && !is_in_gap && can_occur(technique, player.map);
  };
  if (std::ranges::none_of(logic::kTechniques, fits)) {
    throw std::invalid_argument(fmt::format("under these rules no {} is rated {}",
                                            map.allowed().is_all() ? "step" : "allowed technique",
                                            ratings_text(tenths)));
  }
}

}  // namespace

bool asks_of_steps(const Request& request) {
  return request.difficulty || request.rating_tenths || request.effort || !request.technique.empty() ||
         !request.allowed.is_all();
}

Range tenths_of(const Request& request) {
  Range tenths = request.rating_tenths.value_or(Range{0, logic::kNoCeiling});
  if (is_empty(tenths))
    throw std::invalid_argument("the rating range " + ratings_text(tenths) + " runs backwards");
  const auto narrow = [&](std::string_view name, Range own) {
    if (is_empty(common(tenths, own))) {
      throw std::invalid_argument(fmt::format("{} is rated {}, but the rest of the request needs {}", name,
                                              ratings_text(own), ratings_text(tenths)));
    }
    tenths = common(tenths, own);
  };
  if (request.difficulty) narrow(name_of(*request.difficulty), tenths_of(*request.difficulty));
  if (const auto technique = technique_of(request)) {
    narrow(logic::name_of(*technique), tenths_of(*technique));
    // A chain can have any length, but the search for a very long one would be spent on harder techniques.
    constexpr int kTenthsForLength = 9;
    if (tenths.most == logic::kNoCeiling) tenths.most = tenths.least + kTenthsForLength;
  }
  return tenths;
}

Rules rules_of_player(const Rules& rules, const Request& request) {
  return request.no_hidden_windows ? rules.without_hidden_windows() : rules;
}

Rules rules_of_other_player(const Rules& rules, const Request& request) {
  const Rules own = rules_of_player(rules, request);
  return own.has(HouseKind::hidden_window) ? own.without_hidden_windows() : own.with_hidden_windows();
}

std::vector<Player> players_of(const Rules& rules, const Request& request) {
  using logic::HouseMap;
  const Rules own = rules_of_player(rules, request);
  std::vector<Player> players;
  players.push_back({HouseMap(own, request.allowed), tenths_of(request), technique_of(request)});
  if (!request.difficulty && !request.for_both && request.allowed.is_all()) return players;

  const Rules other = rules_of_other_player(rules, request);
  const Range grade = request.difficulty ? tenths_of(*request.difficulty) : Range{0, logic::kNoCeiling};
  if (other != own) {
    players.push_back({HouseMap(other, request.allowed), request.for_both ? tenths_of(request) : grade,
                       request.for_both ? technique_of(request) : std::nullopt});
  }
  // A book prints the grade that a player with every technique would give.
  if (request.difficulty && !request.allowed.is_all()) {
    players.push_back({HouseMap(own), grade});
    if (other != own) players.push_back({HouseMap(other), grade});
  }
  return players;
}

void refuse_if_steps_cannot_occur(const Rules& rules, const Request& request) {
  if (request.for_both && !request.rating_tenths && request.technique.empty() && !request.difficulty &&
      request.allowed.is_all())
    throw std::invalid_argument("no rating or technique is asked for that could hold for both players");
  Rules like = rules;
  for (const Motif& motif : motifs()) {
    if (request.*motif.is_wanted) like = RulesBuilder(like).add(motif.example).build();
  }
  for (const Player& player : players_of(like, request)) refuse_if_no_step_suits(player);
}

}  // namespace windoku
