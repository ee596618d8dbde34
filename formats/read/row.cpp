#include "windoku/formats/read/row.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "windoku/formats/csv.hpp"
#include "windoku/formats/read/records.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/puzzle/cell.hpp"
#include "windoku/puzzle/number.hpp"

namespace windoku {
namespace {

// Fewer cells than this are a page number or a rating.
constexpr std::size_t kFewestRowCells = 5;

bool contains_any(std::string_view text, std::string_view symbols) {
  return std::ranges::any_of(symbols,
                             [&](char symbol) { return text.find(symbol) != std::string_view::npos; });
}

bool is_digits(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_clue_symbol); }

// "A" to "J", or "r1" to "r9".
bool is_row_label(std::string_view word) {
  if (word.size() == 2) return contains_any(word.substr(0, 1), "rR") && is_digits(word.substr(1));
  return word.size() == 1 && contains_any(word, "ABCDEFGHIJabcdefghij");
}

bool is_date(std::string_view text) {
  std::string shape(trimmed(text).substr(0, std::string_view("2024-03-12").size()));
  std::ranges::replace_if(shape, is_clue_symbol, '0');
  return shape == "0000-00-00" || shape == "00.00.0000" || shape == "00/00/0000" || shape == "0000/00/00";
}

std::optional<Row> row_of_fields(std::span<const std::string> fields, char separator) {
  if (fields.size() > kSide && is_row_label(fields.front())) fields = fields.subspan(1);
  Row row;
  for (const std::string& field : fields) row.cells += cell_of_field(field);
  const auto filled = row.cells.size() - std::ranges::count(row.cells, kEmptyField);
  const std::size_t wrong = row.cells.find(kNoCell);
  if (wrong == std::string::npos) {
    if (filled == 0 && fields.size() < kSide) return std::nullopt;
    // Beside nine cells, empty fields are only spacing, unless the first cell may be the row's number.
    const bool may_be_numbered = fields.size() == kSide + 1 && row.cells.front() != kEmptyField;
    if (filled == kSide && fields.size() < kCellCount / 2 && !may_be_numbered)
      std::erase(row.cells, kEmptyField);
    return row;
  }
  // Without a blank among the fields, their words tell as much. A title may have a number beside it.
  const auto clues = std::ranges::count_if(row.cells, is_clue_symbol);
  const bool has_blank = trimmed(row.cells).find(kEmptyField) != std::string::npos || filled < kSide;
  if (separator == '|' || fields.size() < kSide || !has_blank || clues < (wrong == 0 ? 2 : 1))
    return std::nullopt;
  row.fault = fmt::format("holds neither a digit nor a blank in column {}", wrong + 1);
  return row;
}

// The digits between the brackets that end the token. "{≠13}" holds all the others.
std::optional<DigitSet> digits_in(std::string_view token, std::string_view brackets) {
  const std::size_t open = token.find(brackets.front());
  if (open == std::string_view::npos || token.back() != brackets.back()) return std::nullopt;
  const std::string_view inside = token.substr(open + 1, token.size() - open - 2);
  if (!inside.starts_with('~')) return digits_of(inside);
  const std::optional<DigitSet> struck = digits_of(inside.substr(1));
  return struck ? std::optional(~*struck) : std::nullopt;
}

char marked_cell(std::string_view token, DigitSet& marks) {
  if (token.size() == 1) return is_cell_symbol(token.front()) ? token.front() : kNoCell;
  const auto holds = [&](std::optional<DigitSet> digits) {
    marks = digits.value_or(DigitSet());
    return digits.has_value();
  };
  if (holds(digits_in(token, "{}"))) return kGivenMarks;
  if (token.front() == '(' && holds(digits_in(token, "()"))) return kFinding;
  if (token.size() == 3 && token[1] == '/' && holds(digits_of(std::string{token.front(), token.back()})))
    return kFinding;
  if (token.front() == '[' && holds(digits_in(token, "[]")) && marks.is_single())
    return static_cast<char>(kBracketedOne + marks.first().index());
  return kNoCell;
}

std::optional<Row> read_view_row(std::string_view symbols) {
  if (!contains_any(symbols, "[({/")) return std::nullopt;
  Row row;
  while (!(symbols = trimmed(symbols, " |")).empty()) {
    const std::string_view token = symbols.substr(0, symbols.find_first_of(" |"));
    symbols.remove_prefix(token.size());
    if (row.cells.empty() && is_row_label(token)) continue;
    if (row.cells.size() == kSide) return std::nullopt;
    row.cells += marked_cell(token, row.marks.at(row.cells.size()));
  }
  if (row.cells.size() != kSide || row.cells.find(kNoCell) != std::string::npos) return std::nullopt;
  return row;
}

// The words of a row, without a label before them or a comment after them.
std::span<const Word> body_of(const Sketch& sketch) {
  std::span<const Word> words = sketch.words();
  const std::size_t comment = sketch.symbols().find('#');
  while (!words.empty() && words.back().start > comment) words = words.first(words.size() - 1);
  if (words.size() < 2) return words;
  // In source code, the row follows the last bracket or quote that opens.
  const std::string_view code = sketch.symbols().substr(0, words.back().start);
  const std::size_t open = code.find_last_of("[{(`\"");
  if (open != std::string_view::npos && contains_any(code.substr(0, open), "=]")) {
    const std::span list(std::ranges::find_if(words, [&](const Word& word) { return word.start > open; }),
                         words.end());
    if (sketch.joined(list).size() == kSide) return list;
  }
  const std::string_view first = sketch.symbols(words[0]);
  if (first == "Row" || first == "row") return words.subspan(2);
  const std::string_view gap = sketch.symbols().substr(words[0].end(), words[1].start - words[0].end());
  const bool is_numbered = first.size() == 1 && is_digits(first) && contains_any(gap, "|:") &&
                           !contains_any(sketch.symbols().substr(0, words[0].start), "|") &&
                           (words.size() == 2 || std::ranges::count(sketch.symbols(), '|') < kSide - 1);
  return is_numbered || is_row_label(first) ? words.subspan(1) : words;
}

}  // namespace

char cell_of_field(std::string_view field) {
  field = trimmed(field);
  if (field.empty()) return kEmptyField;
  if (field.size() == 1) return is_cell_symbol(field.front()) ? field.front() : kNoCell;
  // A spreadsheet may write 7 as 7.0 or 7E+00. But "7." and "07" are two cells.
  if (field.size() == 2 || !contains_any(field.substr(1, 1), ".eE")) return kNoCell;
  const double number = parse_number<double>(field).value_or(-1);
  if (number < 0 || number > kSide || number != std::floor(number)) return kNoCell;
  return static_cast<char>('0' + static_cast<int>(number));
}

std::optional<Row> read_fields(const Sketch& sketch) {
  for (const char separator : kSeparators) {
    if (sketch.symbols().find(separator) == std::string_view::npos) continue;
    std::string_view text = separator == '\t' ? sketch.symbols() : trimmed(sketch.symbols());
    const std::size_t separators = std::ranges::count(text, separator);
    if (separators < (separator == '|' ? kSide - 1 : kFewestRowCells)) continue;
    if (separator == '|' && separators > kSide && text.starts_with('|') && text.ends_with('|'))
      text = text.substr(1, text.size() - 2);
    if (const std::string_view list = trimmed_end(text, ",;");
        list.ends_with(']') && std::ranges::count(list, '[') <= 2)
      text = trimmed_end(list.substr(list.rfind('[') + 1), "]");  // as in a program's source
    const auto fields = split_csv(text, separator);
    std::optional<Row> row = fields ? row_of_fields(*fields, separator) : std::nullopt;
    if (row && (!row->fault.empty() || trimmed(row->cells).size() <= kCellCount / 2)) return row;
  }
  return std::nullopt;
}

std::optional<Row> read_marked_row(const Sketch& sketch) {
  if (std::optional<Row> row = read_view_row(sketch.symbols())) return row;
  const std::span<const Word> words = body_of(sketch);
  const auto is_entry = [&](const Word& word) {
    return word.size <= kSide && word.is_cells() && (word.size == 1 || is_digits(sketch.symbols(word)));
  };
  const auto is_narrow = [](const Word& word) { return word.size == 1; };
  // Nine rows on one line are a whole puzzle, unless all are the full list of candidates.
  const auto is_whole_row = [](const Word& word) { return word.size == kSide; };
  const auto is_full_list = [&](const Word& word) { return sketch.symbols(word) == "123456789"; };
  if (words.size() != kSide || !std::ranges::all_of(words, is_entry) ||
      std::ranges::all_of(words, is_narrow) ||
      (std::ranges::all_of(words, is_whole_row) && !std::ranges::all_of(words, is_full_list)))
    return std::nullopt;
  Row row;
  for (const Word& word : words) {
    const std::optional<DigitSet> digits = digits_of(sketch.symbols(word));
    row.marks.at(row.cells.size()) = digits.value_or(DigitSet());
    row.cells += is_narrow(word) ? sketch.symbols(word).front() : kListed;
    if (!digits && !is_narrow(word))
      row.fault = fmt::format("lists a digit twice in column {}", row.cells.size());
  }
  return row;
}

std::optional<Row> read_candidate_row(std::string_view symbols, bool continues_grid) {
  if (trimmed_end(symbols).size() != kCellCount) return std::nullopt;
  std::array<DigitSet, kSide> marks;
  for (const Cell place : kCells) {
    const char symbol = symbols[place.index()];
    if (symbol == '.' || symbol == '0') continue;
    if (symbol != kDigits[place.column()].symbol()) return std::nullopt;
    marks[place.row()].insert(kDigits[place.column()]);
  }
  const bool may_be_puzzle =
      std::ranges::all_of(marks, &DigitSet::is_single) || std::ranges::count(marks, DigitSet::all()) == kSide;
  if (std::ranges::any_of(marks, &DigitSet::empty) || (may_be_puzzle && !continues_grid)) return std::nullopt;
  return Row{.cells = std::string(kSide, kListed), .marks = marks};
}

std::optional<Row> read_lettered_row(const Sketch& sketch) {
  constexpr std::string_view kLabels = "ABCDEFGHI";
  const bool is_even = std::ranges::all_of(
      sketch.words(), [&](const Word& word) { return word.size == sketch.words().front().size; });
  if (!is_even || !is_ascii(sketch.joined(sketch.words()))) return std::nullopt;
  Row row{.is_lettered = true};
  for (const Word& word : sketch.words()) row.cells += lower_case(sketch.source(word.start, word.end()));
  if (row.cells.size() != kSide || row.cells == lower_case(kLabels) ||
      !contains_any(row.cells, "abcdefghi") || row.cells.find_first_not_of(".abcdefghi") != std::string::npos)
    return std::nullopt;
  for (char& label : row.cells) label = label == '.' ? label : kDigits.at(label - 'a').symbol();
  return row;
}

std::optional<Row> read_plain_row(const Sketch& sketch) {
  Row row;
  for (const Word& word : body_of(sketch)) {
    // A remark may follow a row that cannot be a mere number.
    const bool is_whole =
        row.cells.size() == kSide && (contains_any(row.cells, "._*") || contains_any(sketch.symbols(), "|"));
    if (is_whole && 2 * word.cells < word.size) break;
    row.cells += sketch.symbols(word);
  }
  const std::size_t wrong = std::ranges::find_if_not(row.cells, is_cell_symbol) - row.cells.begin();
  if (wrong == row.cells.size()) {
    const bool is_framed = !row.cells.empty() && contains_any(sketch.symbols(), "|");
    if ((row.cells.size() < kFewestRowCells && !is_framed) || is_date(sketch.symbols())) return std::nullopt;
    return row;
  }
  if (row.cells.size() != kSide || !is_nearly_cells(row.cells)) return std::nullopt;
  row.fault = fmt::format("holds neither a digit nor a blank in column {}", wrong + 1);
  return row;
}

std::string quoted_cells(const Sketch& sketch) {
  const std::string_view symbols = sketch.symbols();
  std::string cells;
  for (std::size_t open = 0, close = 0; (open = symbols.find_first_of("\"'", open)) < symbols.size();
       open = close + 1) {
    close = symbols.find(symbols[open], open + 1);
    if (close == std::string_view::npos) return "";
    const Sketch string(symbols.substr(open + 1, close - open - 1));
    const std::string piece = string.joined(string.words());
    if (piece.size() < kSide || !std::ranges::all_of(piece, is_cell_symbol) || is_date(piece)) return "";
    cells += piece;
  }
  return cells;
}

bool is_rule(const Sketch& sketch) {
  const std::string_view symbols = sketch.symbols();
  if (sketch.words().size() == kSide && lower_case(sketch.joined(sketch.words())) == "c1c2c3c4c5c6c7c8c9")
    return true;
  if (symbols.find_first_not_of(" \t-_*=~+|!.:;,'\"`/\\") != std::string_view::npos) return false;
  const auto cells = std::ranges::count_if(symbols, is_cell_symbol);
  if (contains_any(symbols, "=~+")) return !contains_any(quoted_cells(sketch), ".");
  if (cells == 0) return contains_any(symbols, "|") && std::ranges::count(symbols, '|') < kSide - 1;
  return cells != kSide && contains_any(symbols, "-_*");
}

}  // namespace windoku
