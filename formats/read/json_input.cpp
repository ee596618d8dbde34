#include "windoku/formats/read/json_input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <span>

#include "windoku/formats/read/beside/rule_words.hpp"
#include "windoku/formats/read/field_names.hpp"
#include "windoku/formats/read/links/link_input.hpp"
#include "windoku/formats/read/one_line.hpp"
#include "windoku/formats/read/records.hpp"
#include "windoku/formats/text.hpp"

namespace windoku {
namespace {

// Not the writer's ordered type, which takes quadratic time to fill a wide object.
using Tree = nlohmann::json;

constexpr int kDeepest = 32;

// The symbol of a cell, or nothing for a value that is none.
std::optional<char> cell_of(const Tree& value) {
  if (value.is_null() || value == -1) return '.';
  if (value.is_object()) {
    if (!value.empty() && !value.contains("given")) return std::nullopt;
    return value.contains("value") && value["given"] == true ? cell_of(value["value"]) : '.';
  }
  if (value.is_string()) {
    const Sketch sketch(value.get_ref<const std::string&>());
    const std::string_view text = trimmed(sketch.symbols());
    if (text.empty()) return '.';
    return text.size() == 1 && is_cell_symbol(text.front()) ? std::optional(text.front()) : std::nullopt;
  }
  const double number = value.is_number() ? value.get<double>() : -1;
  if (number < 0 || number > kSide || number != std::floor(number)) return std::nullopt;
  return static_cast<char>('0' + static_cast<int>(number));
}

// The values of an array, or the characters of a string.
std::optional<std::string> cells_of(const Tree& list) {
  std::string cells;
  if (list.is_string()) {
    const std::string quoted = '"' + list.get<std::string>() + '"';  // so that spaces can be blanks
    const Sketch sketch(quoted);
    cells = sketch.joined(sketch.words());
    return std::ranges::all_of(cells, is_cell_symbol) ? std::optional(cells) : std::nullopt;
  }
  for (const Tree& value : list) {
    const std::optional<char> cell = cell_of(value);
    if (!cell) return std::nullopt;
    cells += *cell;
  }
  return cells;
}

Record record_of_rows(const Tree& rows) {
  if (rows.size() != kSide) return {.problem = fmt::format("the grid has {} rows, not 9", rows.size())};
  std::string cells;
  for (const Tree& row : rows) {
    const std::size_t number = cells.size() / kSide + 1;
    const std::optional<std::string> found = cells_of(row);
    if (!found && row.is_array() && row.front().is_object()) return unknown_layout();
    if (!found)
      return {.problem = fmt::format("row {} holds a value that is neither a digit nor a blank", number)};
    if (found->size() != kSide)
      return {.problem = fmt::format("row {} has {} cells, not 9", number, found->size())};
    cells += *found;
  }
  return record_of_cells(cells);
}

const Tree* member(const Tree& object, std::string_view name) {
  for (auto entry = object.begin(); entry != object.end(); ++entry) {
    if (lower_case(entry.key()) == name) return &*entry;
  }
  return nullptr;
}

const Tree* puzzle_member(const Tree& object) {
  for (const std::string_view name : kPuzzleNames) {
    if (const Tree* found = member(object, name)) return found;
  }
  return nullptr;
}

// What a list holds is told from its first item.
enum class Item { cell, row, puzzle };

Item kind_of(const Tree& item) {
  constexpr std::size_t kLongestRow = kCellCount / 2;
  if (item.is_object()) return Item::puzzle;
  if (item.is_string()) {
    const auto& text = item.get_ref<const std::string&>();
    const std::size_t size = Sketch(text).symbols().size();
    if (size <= 1) return Item::cell;
    if (find_link(text)) return Item::puzzle;
    return size <= kLongestRow ? Item::row : Item::puzzle;
  }
  if (!item.is_array()) return Item::cell;
  if (item.empty()) return Item::row;
  const auto is_cell = [](const Tree& value) {
    return value.is_object() ? puzzle_member(value) == nullptr : !value.is_array() && cell_of(value);
  };
  return item.size() <= kLongestRow && std::ranges::any_of(item, is_cell) ? Item::row : Item::puzzle;
}

bool is_fpuzzles(const Tree& object) {
  if (!object.contains("size") || !object.contains("grid")) return false;
  const Tree& rows = object["grid"];
  return rows.is_array() && !rows.empty() && rows[0].is_array() && !rows[0].empty() && rows[0][0].is_object();
}

// Of an object within, such as "meta", only what is labelled as rules is more than a remark.
void pass_member(const std::string& key, const Tree& value, std::span<Record> records, Gate& gate) {
  const bool is_rules = speaks_of_rules(key);
  if (value.is_object() && !is_rules) {
    for (const auto& entry : value.items()) {
      const std::string inner = lower_case(entry.key());
      pass_member(speaks_of_rules(inner) ? inner : std::string(kNoteLabel), entry.value(), records, gate);
    }
    return;
  }
  // Other lists are long, and a command's own results.
  const bool is_grid = value.size() == kSide || value.size() == kCellCount;
  if (value.empty() || (!is_rules && !is_grid && value.front().is_structured())) return;
  const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
  for (Record& record : records) gate.pass(record, key, text);
}

void read_value(const Tree& value, Gate& gate, std::vector<Record>& records);

void read_object(const Tree& object, Gate& gate, std::vector<Record>& records) {
  if (is_fpuzzles(object)) return records.push_back(read_fpuzzles(object, gate));
  const std::size_t first = records.size();
  const Tree* puzzle = puzzle_member(object);
  if (puzzle != nullptr) {
    read_value(*puzzle, gate, records);
  } else {
    const bool is_marked = object.contains("status") && object["status"] == "invalid";
    records.push_back(is_marked ? Record{.problem = "the record is marked as invalid"} : unknown_layout());
  }
  for (const auto& entry : object.items()) {
    const std::string key = lower_case(entry.key());
    if (&entry.value() != puzzle && !key.ends_with("solution"))
      pass_member(key, entry.value(), std::span(records).subspan(first), gate);
  }
  if (records.size() != first + 1) return;
  for (const std::string_view name : kNoteNames) {
    const Tree* part = member(object, name);
    if (part != nullptr && !part->is_null())
      extend_note(records.back().note, part->is_string() ? part->get<std::string>() : part->dump());
  }
}

void read_value(const Tree& value, Gate& gate, std::vector<Record>& records) {
  if (value.is_object()) {
    read_object(value, gate, records);
  } else if (value.is_string()) {
    records.push_back(read_puzzle_field(value.get_ref<const std::string&>(), gate));
  } else if (!value.is_array() || value.empty()) {
    records.push_back(unknown_layout());
  } else if (kind_of(value.front()) == Item::puzzle) {
    const std::size_t first = records.size();
    for (const Tree& item : value) read_value(item, gate, records);
    const auto is_foreign = [](const Record& record) {
      return record.problem_kind == ProblemKind::unknown_layout;
    };
    if (std::ranges::all_of(std::span(records).subspan(first), is_foreign)) records.resize(first + 1);
  } else if (kind_of(value.front()) == Item::row) {
    records.push_back(record_of_rows(value));
  } else if (const std::optional<std::string> cells = cells_of(value)) {
    records.push_back(record_of_cells(*cells));
  } else {
    records.push_back({.problem = "the list holds a value that is neither a digit nor a blank"});
  }
}

// Source code allows a comma before a closing bracket.
std::string without_last_commas(std::string text) {
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') in_string = !in_string;
    if (in_string && text[at] == '\\') ++at;
    if (in_string || text[at] != ',') continue;
    const std::size_t next = text.find_first_not_of(" \t\n", at + 1);
    if (next < text.size() && (text[next] == ']' || text[next] == '}')) text[at] = ' ';
  }
  return text;
}

}  // namespace

bool JsonInput::opens(std::string_view line) {
  line = trimmed(line);
  if (!line.starts_with('[') && !line.starts_with('{')) return false;
  const std::string_view rest = trimmed(line.substr(1));
  if (line.starts_with("[[") && line.ends_with(']') && line.find(',') == std::string_view::npos &&
      line.find(' ') != std::string_view::npos)
    return false;  // a matrix as NumPy prints it
  if (rest.empty() || rest.starts_with('{') || rest.starts_with('[')) return true;
  if (line.starts_with('{')) return rest.starts_with('"') || rest.starts_with('}');
  return rest.starts_with('"') && rest.find('"', 1) > 2;
}

std::optional<JsonInput::Leftover> JsonInput::take(std::string_view line, std::size_t number,
                                                   std::vector<Record>& records) {
  // In JSON Lines, a record that is cut short must not swallow the next.
  if (number == first_line_ + 1 && line.starts_with("{\"") && text_.starts_with("{\"")) close(records);
  if (!is_open()) first_line_ = number;
  if (text_.size() + line.size() > kMostInputBytes)
    refuse("the JSON document is longer than 1 MB; write one puzzle a line, as JSON Lines", records);
  if (!is_refused_) (text_ += line) += '\n';
  follow_brackets(line, records);
  if (is_open()) return std::nullopt;
  std::optional<Leftover> leftover;
  // Keys have a meaning that plain lines would lose.
  if (!read_document(records) && text_.find(':') == std::string::npos) {
    leftover = {std::move(text_), first_line_, std::move(records.back())};
    records.pop_back();
  }
  text_.clear();
  is_refused_ = false;
  return leftover;
}

void JsonInput::close(std::vector<Record>& records) {
  read_document(records);
  text_.clear();
  depth_ = 0;
  is_refused_ = false;
}

// False for a syntax error, which the last record then tells.
bool JsonInput::read_document(std::vector<Record>& records) {
  if (text_.empty()) return true;
  const std::size_t first = records.size();
  try {
    read_value(Tree::parse(without_last_commas(text_)), gate_, records);
  } catch (const Tree::parse_error& error) {
    const std::string_view before = std::string_view(text_).substr(0, error.byte - 1);
    records.push_back(
        {.problem = before.size() < text_.size()
                        ? "the JSON has a syntax error; look for a stray comma or an unquoted word"
                        : "the JSON ends before its brackets are closed",
         .line = first_line_ + std::ranges::count(trimmed_end(before, "\n"), '\n')});
    return false;
  } catch (const Tree::out_of_range&) {
    records.push_back({.problem = "the JSON holds a number that is too large"});
  }
  for (Record& record : std::span(records).subspan(first)) record.line = first_line_;
  return true;
}

void JsonInput::follow_brackets(std::string_view line, std::vector<Record>& records) {
  bool in_string = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char symbol = line[at];
    if (symbol == '"') in_string = !in_string;
    if (in_string) {
      if (symbol == '\\') ++at;
    } else if (symbol == ']' || symbol == '}') {
      depth_ = std::max(depth_ - 1, 0);
    } else if ((symbol == '[' || symbol == '{') && ++depth_ > kDeepest) {
      refuse(fmt::format("the JSON is nested more than {} deep", kDeepest), records);
      depth_ = kDeepest;
    }
  }
}

void JsonInput::refuse(std::string problem, std::vector<Record>& records) {
  if (!is_refused_) records.push_back({.problem = std::move(problem), .line = first_line_});
  is_refused_ = true;
  text_.clear();
}

}  // namespace windoku
