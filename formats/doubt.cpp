#include "windoku/formats/doubt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "windoku/formats/text.hpp"
#include "windoku/puzzle/figures/kind.hpp"

namespace windoku {
namespace {

// "+windoku+x+jigsaw+..." has each rule's bare name between plus signs.
std::string fenced_names(std::string_view names) {
  return '+' + replaced(replaced(names, "windoku-x", "windoku+x"), ":", "+") + '+';
}

// A word that is mentioned, and a kind of figure of another name that people mean by it.
constexpr auto kLooseWords = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"arrow", "pill"}, {"kropki", "black-dot"}, {"kropki", "white-dot"}, {"xv", "negative-xv"}});

bool has_spelt_figure(const Rules& rules, std::string_view spelling) {
  try {
    return std::ranges::count(rules.figures(), parse_figure(spelling)) > 0;
  } catch (const std::invalid_argument&) {
    return false;
  }
}

bool is_in_force(const std::string& rule, const Rules& rules) {
  if (rule.find(':') != std::string::npos) return has_spelt_figure(rules, rule);
  const auto is_meant = [&](const Figure& figure) {
    return figure.kind_name() == rule ||
           std::ranges::count(kLooseWords, std::pair(std::string_view(rule), figure.kind_name())) > 0;
  };
  return std::ranges::any_of(rules.figures(), is_meant) ||
         fenced_names(rules.without_figures().name()).find(fenced_names(rule)) != std::string::npos;
}

std::string opening_words(std::string_view text) {
  constexpr std::size_t kMostBytes = 120;
  const std::size_t cut = text.size() > kMostBytes ? text.find_last_of(" \n", kMostBytes) + 1 : text.size();
  std::string words;
  append_printable(text.substr(0, cut), words);
  return cut < text.size() ? words + "..." : words;
}

}  // namespace

std::optional<std::string> doubt_about(const Record& record, const Rules& in_force,
                                       const std::function<std::optional<Grid>()>& unique_solution) {
  if (const std::optional<RulesText>& told = record.rules_text) {
    if (told->solution && told->solution == unique_solution()) return std::nullopt;
    if (told->words.empty()) {
      return fmt::format(
          "the puzzle is taken as {}, but the link's own solution breaks a figure, which may "
          "mean something else there",
          in_force.short_name());
    }
    return fmt::format(
        "the puzzle is taken as {}; its rules in words were not read, and may say more: \"{}\"",
        in_force.short_name(), opening_words(told->words));
  }
  for (const std::string& rule : record.mentioned_rules) {
    // "Classic rules, and anti-king" only says what the others add to.
    if (rule == "classic" && record.mentioned_rules.size() > 1) continue;
    if (is_in_force(rule, in_force)) continue;
    return fmt::format(
        "the text beside the puzzle speaks of {}, but it is taken as {}; state its rules with "
        "--rules or a field rules=NAMES",
        opening_words(rule), in_force.short_name());
  }
  return std::nullopt;
}

bool tells_of_doubt(std::string_view message) {
  return message.find(" is taken as ") != std::string_view::npos;
}

}  // namespace windoku
