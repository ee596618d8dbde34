#include "windoku/formats/read/json_input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "windoku/formats/read/field_names.hpp"
#include "windoku/formats/read/one_line.hpp"
#include "windoku/formats/text.hpp"

namespace windoku {
namespace {

using Json = nlohmann::json;

constexpr int kDeepest = 32;

// The symbol of a cell, or nothing for a value that is none.
std::optional<char> cell_of(const Json& value) {
  if (value.is_null()) return '.';
  if (value.is_object()) {  // f-puzzles
    if (!value.contains("value") || !value.contains("given") || value["given"] != true) return '.';
    return cell_of(value["value"]);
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
std::optional<std::string> cells_of(const Json& list) {
  std::string cells;
  if (list.is_string()) {
    const Sketch sketch(list.get_ref<const std::string&>());
    for (const Word& word : sketch.words()) cells += sketch.symbols(word);
    return std::ranges::all_of(cells, is_cell_symbol) ? std::optional(cells) : std::nullopt;
  }
  for (const Json& value : list) {
    const std::optional<char> cell = cell_of(value);
    if (!cell) return std::nullopt;
    cells += *cell;
  }
  return cells;
}

Record record_of_rows(const Json& rows) {
  if (rows.size() != kSide) return {.problem = fmt::format("the grid has {} rows, not 9", rows.size())};
  std::string cells;
  for (const Json& row : rows) {
    const std::size_t number = cells.size() / kSide + 1;
    const std::optional<std::string> found = cells_of(row);
    if (!found)
      return {.problem = fmt::format("row {} holds a value that is neither a digit nor a blank", number)};
    if (found->size() != kSide)
      return {.problem = fmt::format("row {} has {} cells, not 9", number, found->size())};
    cells += *found;
  }
  return record_of_cells(cells);
}

const Json* member(const Json& object, std::string_view name) {
  for (auto entry = object.begin(); entry != object.end(); ++entry) {
    if (lower_case(entry.key()) == name) return &*entry;
  }
  return nullptr;
}

const Json* puzzle_member(const Json& object) {
  for (const std::string_view name : kPuzzleNames) {
    if (const Json* found = member(object, name)) return found;
  }
  return nullptr;
}

// What a list holds is told from its first item.
enum class Item { cell, row, puzzle };

Item kind_of(const Json& item) {
  constexpr std::size_t kLongestRow = kCellCount / 2;
  if (item.is_object()) return Item::puzzle;
  if (item.is_string()) {
    const std::size_t size = Sketch(item.get_ref<const std::string&>()).symbols().size();
    if (size <= 1) return Item::cell;
    return size <= kLongestRow ? Item::row : Item::puzzle;
  }
  if (!item.is_array()) return Item::cell;
  if (item.empty()) return Item::row;
  const auto is_cell = [](const Json& value) {
    return value.is_object() ? puzzle_member(value) == nullptr : !value.is_array() && cell_of(value);
  };
  return item.size() <= kLongestRow && std::ranges::any_of(item, is_cell) ? Item::row : Item::puzzle;
}

void read_value(const Json& value, std::vector<Record>& records);

void read_object(const Json& object, std::vector<Record>& records) {
  const std::size_t first = records.size();
  if (const Json* puzzle = puzzle_member(object)) {
    read_value(*puzzle, records);
  } else {
    const bool is_marked = object.contains("status") && object["status"] == "invalid";
    records.push_back(
        {.problem = is_marked ? "the record is marked as invalid" : "the JSON object has no \"puzzle\""});
  }
  if (records.size() != first + 1) return;
  for (const std::string_view name : kNoteNames) {
    const Json* part = member(object, name);
    if (part != nullptr && !part->is_null())
      extend_note(records.back().note, part->is_string() ? part->get<std::string>() : part->dump());
  }
}

void read_value(const Json& value, std::vector<Record>& records) {
  if (value.is_object()) {
    read_object(value, records);
  } else if (value.is_string()) {
    records.push_back(read_puzzle_field(value.get_ref<const std::string&>()));
  } else if (!value.is_array() || value.empty()) {
    records.push_back({.problem = "the JSON value is no puzzle"});
  } else if (kind_of(value.front()) == Item::puzzle) {
    for (const Json& item : value) read_value(item, records);
  } else if (kind_of(value.front()) == Item::row) {
    records.push_back(record_of_rows(value));
  } else if (const std::optional<std::string> cells = cells_of(value)) {
    records.push_back(record_of_cells(*cells));
  } else {
    records.push_back({.problem = "the list holds a value that is neither a digit nor a blank"});
  }
}

void read_document(std::string_view text, std::size_t line, std::vector<Record>& records) {
  const std::size_t first = records.size();
  try {
    read_value(Json::parse(text), records);
  } catch (const Json::parse_error& error) {
    const std::string_view before = text.substr(0, error.byte - 1);
    line += std::ranges::count(trimmed_end(before, "\n"), '\n');
    records.push_back(
        {.problem = before.size() < text.size()
                        ? "the JSON has a syntax error; look for a stray comma or an unquoted word"
                        : "the JSON ends before its brackets are closed"});
  } catch (const Json::out_of_range&) {
    records.push_back({.problem = "the JSON holds a number that is too large"});
  }
  for (std::size_t index = first; index < records.size(); ++index) records[index].line = line;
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

void JsonInput::take(std::string_view line, std::size_t number, std::vector<Record>& records) {
  // In JSON Lines, a record that is cut short must not swallow the next.
  if (number == first_line_ + 1 && line.starts_with("{\"") && text_.starts_with("{\"")) close(records);
  if (!is_open()) first_line_ = number;
  if (text_.size() + line.size() > kMostInputBytes)
    refuse("the JSON document is longer than 1 MB; write one puzzle a line, as JSON Lines", records);
  if (!is_refused_) (text_ += line) += '\n';
  follow_brackets(line, records);
  if (!is_open()) close(records);
}

void JsonInput::close(std::vector<Record>& records) {
  if (!text_.empty()) read_document(text_, first_line_, records);
  *this = {};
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
