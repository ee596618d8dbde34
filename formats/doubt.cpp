#include "windoku/formats/doubt.hpp"

#include <fmt/format.h>

#include "windoku/formats/text.hpp"

namespace windoku {
namespace {

// "+windoku+x+jigsaw+..." has each rule's bare name between plus signs.
std::string fenced_names(std::string_view names) {
  return '+' + replaced(replaced(names, "windoku-x", "windoku+x"), ":", "+") + '+';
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
    return fmt::format(
        "the puzzle is taken as {}; its rules in words were not read, and may say more: \"{}\"",
        in_force.name(), opening_words(told->words));
  }
  for (const std::string& rule : record.mentioned_rules) {
    // "Classic rules, and anti-king" only says what the others add to.
    if (rule == "classic" && record.mentioned_rules.size() > 1) continue;
    if (fenced_names(in_force.name()).find(fenced_names(rule)) != std::string::npos) continue;
    return fmt::format(
        "the text beside the puzzle speaks of {}, but it is taken as {}; state its rules with "
        "--rules or a field rules=NAMES",
        rule, in_force.name());
  }
  return std::nullopt;
}

}  // namespace windoku
