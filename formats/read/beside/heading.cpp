#include "windoku/formats/read/beside/heading.hpp"

#include <algorithm>
#include <utility>

#include "windoku/formats/markers.hpp"
#include "windoku/formats/read/beside/rule_words.hpp"
#include "windoku/formats/read/beside/stated_rules.hpp"
#include "windoku/formats/read/links/link_input.hpp"
#include "windoku/formats/read/sketch.hpp"
#include "windoku/formats/text.hpp"

namespace windoku {
namespace {

constexpr std::string_view kMargin = " \t,;|\"";

// "#12 ..." opens with an id.
bool is_comment(std::string_view text) {
  if (text.starts_with('#'))
    return text.size() == 1 || ((text[1] < '0' || text[1] > '9') && !is_page_fragment(text));
  return text.starts_with("//") || text.starts_with("```") || text.starts_with("sep=") || text == "[Puzzle]";
}

}  // namespace

void Title::take_text(std::string_view line) {
  last_line_ = std::exchange(follows_text_, true) ? "" : trimmed(line, kMargin);
}

bool Title::take_gap(std::string_view line) {
  const std::string_view text = trimmed(line);
  const auto is_note_mark = [&](std::string_view mark) {
    if (text.starts_with(mark)) extend_note(marked_, trimmed(text.substr(mark.size())));
    return text.starts_with(mark);
  };
  const bool is_blank = text.empty() && std::ranges::count(line, '\t') < kSide - 1;  // more are an empty row
  // SudoCue leaves out the space.
  if (!is_note_mark(kGridNoteMark) && !is_note_mark(trimmed(kSdkNoteMark)) && !is_comment(text) && !is_blank)
    return false;
  last_line_.clear();
  follows_text_ = false;
  return true;
}

void Title::forget() {
  marked_.clear();
  last_line_.clear();
  follows_text_ = false;
}

bool Heading::is_rules(std::string_view line) {
  line = trimmed(line, kMargin);
  const std::optional<RulesField> field = find_rules_field(line);
  if (!field || field->start > 0 ||
      (kind_of_label(field->label) != Label::rules && !are_rule_names(field->names)))
    return false;
  const std::string_view rest = line.substr(field->end);
  return std::ranges::count_if(rest, is_cell_symbol) < kCellCount / 2 && !find_link(rest);
}

void Heading::take(LineKind kind, std::string_view line, std::size_t number) {
  if (!has_rules()) stated_.line = number;
  line = trimmed(line, kMargin);
  if (kind == LineKind::rules) {
    const RulesField field = *find_rules_field(line);
    last_rules_ = line;
    gate_.pass(stated_, field.label, line.substr(field.end - field.names.size()));
  } else if (kind == LineKind::blank && std::exchange(is_caption_, false)) {
    stated_.mentioned_rules.clear();
    stated_.rules_text.reset();
    if (!has_rules()) last_rules_.clear();
  } else {
    stated_.note = line;
    if (kind == LineKind::text) gate_.pass_fields_of_note(stated_);
    gate_.pass(stated_, kNoteLabel, stated_.note);
  }
}

void Heading::give(std::span<Record> records) {
  for (Record& record : records) {
    if (has_news()) {
      if (!is_lone_map(record)) inherit(record, std::exchange(stated_, {.puzzle = Grid()}));
    } else if (!last_rules_.empty() && !record.rules) {
      gate_.pass(record, kNoteLabel, last_rules_);
    }
  }
}

void Heading::close(std::vector<Record>& records) {
  if (has_rules())
    records.push_back({.problem = "the rules have no puzzle after them", .line = stated_.line});
  stated_ = {.puzzle = Grid()};
}

}  // namespace windoku
