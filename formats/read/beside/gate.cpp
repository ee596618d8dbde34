#include "windoku/formats/read/beside/gate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "windoku/formats/read/beside/grids.hpp"
#include "windoku/formats/read/beside/rule_words.hpp"
#include "windoku/formats/read/beside/stated_rules.hpp"
#include "windoku/formats/read/records.hpp"
#include "windoku/formats/read/sketch.hpp"
#include "windoku/formats/rules_in_words.hpp"
#include "windoku/formats/text.hpp"

namespace windoku {
namespace {

// Bounds the memory where each line has a jigsaw of its own.
constexpr std::size_t kMostParsedNames = 64;
// Bounds the time, since each field is searched for anew.
constexpr int kMostRulesFields = 200;

bool says_no(std::string_view text) {
  constexpr auto kNothing = std::to_array<std::string_view>({"0", "false", "no", "none", "null", "{}"});
  return std::ranges::count(kNothing, lower_case(text)) > 0;
}

void add_mentions(Record& record, std::string_view text) {
  for (const std::string_view rule : rules_mentioned(text)) add_mention(record, rule);
  for (const std::string& figure : figures_mentioned(text)) add_mention(record, figure);
}

void add_rules_text(Record& record, std::string_view text) {
  if (!record.rules_text) record.rules_text = RulesText{std::string(text)};
}

}  // namespace

std::string Gate::pass(Record& record, std::string_view label, std::string_view text) {
  const Label kind = kind_of_label(label);
  if (kind == Label::rules || (kind == Label::maybe_rules && are_rule_names(text))) {
    if (!trimmed(text, " []").empty()) apply(record, text);
    return "";
  }
  if (!record.puzzle || text.empty() || kind == Label::result) return std::string(text);
  if (kind == Label::note) {
    add_mentions(record, text);
    return std::string(text);
  }
  if (std::optional<std::string> left = read_grid_beside(record, label, text)) return *left;
  if (says_no(text) || text == "[]") return std::string(text);
  if (kind == Label::lost_rule) {
    make_unreadable(record, unmodelled(label));
  } else if (kind == Label::other) {
    add_mentions(record, label);
    add_mentions(record, text);
  } else if (!record.rules || text != rules_in_words(*record.rules)) {
    add_rules_text(record, text);
  }
  return std::string(text);
}

void Gate::pass_fields_of_note(Record& record) {
  std::size_t from = 0;
  for (int fields = 0; record.puzzle; ++fields) {
    const std::optional<RulesField> field = find_rules_field(record.note, from);
    if (!field) return;
    if (fields == kMostRulesFields) return make_unreadable(record, "the line has too many fields of rules");
    from = field->end;
    if (!pass(record, field->label, std::string(field->names)).empty()) continue;
    record.has_rules_field = true;
    const std::string_view after = std::string_view(record.note).substr(field->end);
    // With this, a command guards a note that could pass for more rules.
    from = after.starts_with("\t ") ? std::string::npos : 0;
    replace_in_note(record.note, field->start, field->end + (after.starts_with('"') ? 1 : 0), "");
  }
}

std::string_view Gate::strikes_in(std::string_view after_cells) {
  constexpr std::size_t kStrikeSize = 4;  // with the colon or the space before it
  if (!after_cells.starts_with(':')) return "";
  const std::string_view list = trimmed_end(after_cells.substr(0, after_cells.find('\t')), " :");
  bool is_strikes = list.size() % kStrikeSize == 0;
  for (std::size_t at = 1; is_strikes && at < list.size(); ++at)
    is_strikes = at % kStrikeSize == 0 ? list[at] == ' ' : is_clue_symbol(list[at]);
  has_seen_number_ |= !is_strikes && list.size() > 1 && list[1] >= '0' && list[1] <= '9';
  return is_strikes && (list.size() > kStrikeSize || !has_seen_number_) ? list : "";
}

void Gate::apply(Record& record, std::string_view names) {
  auto known = parsed_.find(names);
  if (known == parsed_.end()) {
    if (parsed_.size() == kMostParsedNames) parsed_.clear();
    try {
      known = parsed_.emplace(names, parse_rules(spelling_of_names(names))).first;
    } catch (const std::invalid_argument& error) {
      return make_unreadable(record, error.what());
    }
  }
  add_rules(record, known->second);
}

std::string unmodelled(std::string_view names) {
  return fmt::format("the puzzle comes with a rule or a drawing that is not supported: {}", names);
}

}  // namespace windoku
