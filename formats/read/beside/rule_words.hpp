// How people label rules and spell their names.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace windoku {

/// What a column's name, a key or any other label in lower case says of its text.
enum class Label {
  rules,        ///< "rules": names, which must be read.
  maybe_rules,  ///< "variant": names, or else words that may state a rule.
  rules_text,   ///< A link's rules in words.
  lost_rule,    ///< "cages": the data of a rule that we cannot read.
  note,         ///< The user's text, whatever it holds.
  result,       ///< A command's own findings, which speak of any rules.
  other,
};

inline constexpr std::string_view kNoteLabel = "note";
inline constexpr std::string_view kRulesTextLabel = "rules in words";

Label kind_of_label(std::string_view label);
inline bool speaks_of_rules(std::string_view label) { return kind_of_label(label) < Label::note; }

/// "Windoku, anti king" as `parse_rules` spells it. A word that is no known name is left for that to refuse.
std::string spelling_of_names(std::string_view text);
/// Whether the text is the names of rules, supported or not, and nothing else.
bool are_rule_names(std::string_view text);

/// The rules that prose names, as `parse_rules` would spell them if it knew them all.
std::vector<std::string_view> rules_mentioned(std::string_view text);
/// The figures that it spells out, cells and all: up to one more than rules can hold.
std::vector<std::string> figures_mentioned(std::string_view text);

/// "rules=x", "Rules: x, anti-king" or the like, within other text.
struct RulesField {
  std::size_t start;
  std::size_t end;
  std::string label;
  std::string_view names;
};

std::optional<RulesField> find_rules_field(std::string_view text, std::size_t from = 0);

}  // namespace windoku
