#include "windoku/formats/read/beside/rule_words.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "windoku/formats/line_fields.hpp"
#include "windoku/formats/markers.hpp"
#include "windoku/formats/read/beside/figure_words.hpp"
#include "windoku/formats/read/field_names.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/puzzle/figures/kind.hpp"
#include "windoku/puzzle/rules_builder.hpp"

namespace windoku {
namespace {

struct RuleWord {
  std::string_view letters;  // of one word, or of two
  std::string_view rule;
};

// clang-format off
constexpr auto kRuleWords = std::to_array<RuleWord>({
    {"antiking", "anti-king"},         {"antiknight", "anti-knight"},     {"arrow", "arrow"},
    {"asterisk", "asterisk"},          {"betweenline", "between"},        {"cage", "killer"},
    {"centerdot", "centre-dot"},       {"centredot", "centre-dot"},       {"classic", "classic"},
    {"diagonal", "x"},                 {"disjoint", "disjoint"},          {"disjointgroup", "disjoint"},
    {"girandola", "girandola"},        {"hyper", "windoku"},              {"hypersudoku", "windoku"},
    {"irregular", "jigsaw"},           {"jigsaw", "jigsaw"},              {"killer", "killer"},
    {"killercage", "killer"},          {"kingsmove", "anti-king"},        {"knight", "anti-knight"},
    {"kropki", "kropki"},              {"littlekiller", "little-killer"}, {"negativeratio", "negative-ratio"},
    {"negativexv", "negative-xv"},     {"nonconsecutive", "non-consecutive"},{"normalsudoku", "classic"},
    {"palindrome", "palindrome"},      {"percent", "percent"},            {"quadruple", "quadruple"},
    {"regionsum", "region-sum"},       {"renban", "renban"},              {"rulesx", "x"},
    {"sandwich", "sandwich"},          {"standardsudoku", "classic"},     {"sudokux", "x"},
    {"thermo", "thermo"},              {"thermometer", "thermo"},         {"whisper", "whisper"},
    {"windoku", "windoku"},            {"windokux", "windoku-x"},         {"xsudoku", "x"},
    {"xvsudoku", "xv"}});
// clang-format on
static_assert(std::ranges::is_sorted(kRuleWords, {}, &RuleWord::letters));

// A label with one of these in it holds a rule's data.
constexpr auto kLostRuleWords = std::to_array<std::string_view>(
    {"arrow", "cage", "constraint", "diagonal", "disjoint", "extraregion", "jigsaw", "killer", "antiking",
     "knight", "kropki", "nonconsecutive", "regions", "renban", "sandwich", "thermo", "whisper"});
constexpr auto kResultLabels =
    std::to_array<std::string_view>({"diagnosis", "error", "steps", "symmetry", "unique_under"});
constexpr auto kFillers = std::to_array<std::string_view>({"and", "apply", "rules", "sudoku", "with"});
constexpr auto kFieldLabels = std::to_array<std::string_view>({"ruleset", "rules", "rule", "variant"});

constexpr std::string_view kBetweenNames = " \t\r\n,;|+&\"'[]()";
constexpr std::string_view kAfterPart = ",;|\"";

constexpr bool is_letter(char symbol) { return (symbol | ' ') >= 'a' && (symbol | ' ') <= 'z'; }

bool is_listed(std::span<const std::string_view> list, std::string_view word) {
  return std::ranges::find(list, word) != list.end();
}

std::string letters_of(std::string_view word) {
  std::string letters = lower_case(word);
  std::erase_if(letters,
                [](char symbol) { return symbol == '-' || symbol == '_' || symbol == '.' || symbol == ' '; });
  return letters;
}

// Empty if the letters, or their singular, name no rule.
std::string_view rule_called(std::string_view letters) {
  if (letters.ends_with('s')) letters.remove_suffix(1);
  const auto found = std::ranges::lower_bound(kRuleWords, letters, {}, &RuleWord::letters);
  return found != kRuleWords.end() && found->letters == letters ? found->rule : "";
}

struct RuleName {
  std::string spelling;
  bool is_known;
  std::size_t start;
  std::size_t end;

  [[nodiscard]] bool is_figure() const {
    const std::size_t colon = spelling.find(':');
    return colon != std::string::npos && figure_kind_named(spelling.substr(0, colon)) != nullptr;
  }
};

// A kind's name, a colon and cells, with whatever a person puts between them.
std::optional<RuleName> figure_at(std::string_view text, std::size_t start) {
  constexpr std::size_t kLongestName = 20;
  const std::size_t colon = text.substr(start, kLongestName).find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const std::string letters = letters_of(text.substr(start, colon));
  const auto kind =
      std::ranges::find_if(figure_kinds(), [&, called = rule_called(letters)](const auto& each) {
        return each.name == called || letters_of(each.name) == letters;
      });
  if (kind == figure_kinds().end()) return std::nullopt;
  const std::size_t cells = start + colon + 1;
  const std::optional<TypedFigure> typed = typed_figure(*kind, text.substr(cells), kBetweenNames);
  if (!typed) return std::nullopt;
  return RuleName{typed->spelling, true, start, cells + typed->size};
}

std::vector<RuleName> names_in(std::string_view text) {
  const auto word_from = [&](std::size_t at) {
    const std::string_view rest =
        text.substr(std::min(text.find_first_not_of(kBetweenNames, at), text.size()));
    return rest.substr(0, rest.find_first_of(kBetweenNames));
  };
  const auto end_of = [&](std::string_view word) -> std::size_t {
    return word.data() - text.data() + word.size();
  };
  std::vector<RuleName> names;
  for (std::size_t end = 0; !word_from(end).empty();) {
    const std::string_view word = word_from(end);
    if (const std::optional<RuleName> figure = figure_at(text, end_of(word) - word.size())) {
      end = names.emplace_back(*figure).end;
      continue;
    }
    const std::string_view next = word_from(end_of(word));
    const std::string letters = letters_of(word);
    std::string_view rule = next.empty() ? "" : rule_called(letters + letters_of(next));
    end = end_of(rule.empty() ? word : next);
    if (rule.empty()) rule = letters == "x" ? "x" : rule_called(letters);
    if (rule.empty() && is_listed(kFillers, letters)) continue;
    const bool lists_cells = letters.find(":r") != std::string::npos || letters.starts_with("jigsaw:");
    names.push_back({lower_case(rule.empty() ? word : rule), !rule.empty() || lists_cells,
                     end_of(word) - word.size(), end});
  }
  return names;
}

// A note may follow the names. So beyond those that '+' binds, or spaces do in prose, they run on only over
// whole parts that are known: "x, anti-king" is two rules, but "x, classic book 2" is one. A figure is never
// a note.
std::size_t size_of_names(std::string_view text, bool is_prose) {
  const auto is_plain = [](char symbol) {
    return is_letter(symbol) || (symbol >= '-' && symbol <= ':') || symbol == '+' || symbol == '=';
  };
  if (std::ranges::all_of(text, is_plain))
    return text.size();  // as commands write it, on every line of a file
  const std::vector<RuleName> names = names_in(text);
  const auto gap_has = [&](std::size_t after, std::string_view symbols) {
    return text.substr(names[after].end, names[after + 1].start - names[after].end).find_first_of(symbols) !=
           std::string_view::npos;
  };
  std::size_t size = names.empty() ? text.size() : 0;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const bool is_bound =
        index == 0 || gap_has(index - 1, "+") || (is_prose && !gap_has(index - 1, kAfterPart));
    if (!is_bound && !names[index].is_known) break;
    if (is_bound || names[index].is_figure() || index + 1 == names.size() || gap_has(index, kAfterPart))
      size = names[index].end;
  }
  return size;
}

std::optional<RulesField> rules_field_at(std::string_view text, std::size_t start) {
  const std::string opening = lower_case(text.substr(start, kFieldLabels.front().size()));
  const auto label = std::ranges::find_if(kFieldLabels, [&](auto word) { return opening.starts_with(word); });
  if (label == kFieldLabels.end()) return std::nullopt;
  const std::size_t after = start + label->size();
  const std::size_t first = std::min(text.find_first_not_of(" \t,;|\":=-", after), text.size());
  const std::string_view sign = text.substr(after, first - after);
  if (sign.empty() || first == text.size()) return std::nullopt;

  const std::string_view before = trimmed_end(text.substr(0, start), " ");
  const bool opens_field = before.empty() || kFieldEnds.find(before.back()) != std::string_view::npos;
  const bool is_prose = sign.find('=') == std::string_view::npos;
  const bool has_sign = sign.find_first_of(":=") != std::string_view::npos;
  if (!has_sign && !opens_field) return std::nullopt;
  std::string_view names = text.substr(first, text.find('\t', first) - first);
  if (!has_sign && !are_rule_names(names)) return std::nullopt;
  names = names.substr(0, size_of_names(names, is_prose));
  // "House rules: no guessing" is a remark.
  return RulesField{start, first + names.size(), std::string(is_prose && !opens_field ? "rule" : *label),
                    names};
}

}  // namespace

Label kind_of_label(std::string_view label) {
  if (is_listed(kNoteNames, label)) return Label::note;
  if (is_listed(kResultLabels, label)) return Label::result;
  if (label == kRulesTextLabel) return Label::rules_text;
  const std::string letters = letters_of(label);
  const auto holds = [&](std::string_view word) { return letters.find(word) != std::string::npos; };
  if (letters == kRulesKey || letters == "ruleset") return Label::rules;
  if (std::ranges::any_of(kLostRuleWords, holds)) return Label::lost_rule;
  return holds("rule") || holds("variant") ? Label::maybe_rules : Label::other;
}

std::string spelling_of_names(std::string_view text) {
  std::string spelling;
  for (const RuleName& name : names_in(text)) (spelling += spelling.empty() ? "" : "+") += name.spelling;
  return spelling.empty() ? std::string(text) : spelling;
}

bool are_rule_names(std::string_view text) {
  const std::vector<RuleName> names = names_in(text);
  return !names.empty() && std::ranges::all_of(names, &RuleName::is_known);
}

std::vector<std::string_view> rules_mentioned(std::string_view text) {
  if (text == "x" || text == "X") return {"x"};
  std::vector<std::string_view> rules;
  std::string last_two;
  std::size_t last_size = 0;
  for (auto at = text.begin(); (at = std::find_if(at, text.end(), is_letter)) != text.end();) {
    last_two.erase(0, last_two.size() - last_size);
    const std::size_t start = last_two.size();
    for (; at != text.end() && (is_letter(*at) || *at == '\''); ++at) {
      if (*at != '\'') last_two += static_cast<char>(*at | ' ');
    }
    last_size = last_two.size() - start;
    std::string_view rule = start > 0 ? rule_called(last_two) : "";
    if (rule.empty()) rule = rule_called(std::string_view(last_two).substr(start));
    if (!rule.empty()) rules.push_back(rule);
  }
  return rules;
}

std::vector<std::string> figures_mentioned(std::string_view text) {
  std::vector<std::string> spellings;
  if (text.find(':') == std::string_view::npos) return spellings;
  for (const RuleName& name : names_in(text)) {
    if (name.is_figure() && spellings.size() <= kMostFigures) spellings.push_back(name.spelling);
  }
  return spellings;
}

std::optional<RulesField> find_rules_field(std::string_view text, std::size_t from) {
  for (std::size_t start = from; start < text.size(); ++start) {
    if ((text[start] | ' ') != 'r' && (text[start] | ' ') != 'v') continue;
    if (start > 0 && kFieldEnds.find(text[start - 1]) == std::string_view::npos) continue;
    if (std::optional<RulesField> field = rules_field_at(text, start)) return field;
  }
  return std::nullopt;
}

}  // namespace windoku
