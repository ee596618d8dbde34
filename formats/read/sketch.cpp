#include "windoku/formats/read/sketch.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "windoku/formats/text.hpp"
#include "windoku/puzzle/cell.hpp"

namespace windoku {
namespace {

enum class Part : std::uint8_t { text, cell, separator };

// Stands for any character outside ASCII that has no part in a layout.
constexpr char kLetter = 'a';

constexpr std::array<Part, 256> kParts = [] {
  std::array<Part, 256> parts{};
  for (const char symbol : std::string_view("123456789")) parts[symbol] = Part::cell;
  for (const char symbol : kBlankSymbols) parts[symbol] = Part::cell;
  for (const char symbol : std::string_view(" \t,;:|!\"'`[](){}<>=/#+&\\")) parts[symbol] = Part::separator;
  return parts;
}();

Part part_of(char symbol) { return kParts[static_cast<unsigned char>(symbol)]; }

// Nothing for a character that is not seen.
std::optional<char> symbol_of(char32_t character) {
  const auto is_one_of = [&](std::u32string_view set) {
    return set.find(character) != std::u32string_view::npos;
  };
  if (character < 0x80) return static_cast<char>(character);
  if (character >= U'！' && character <= U'～') return static_cast<char>(character - U'！' + '!');
  if (is_one_of(U"·•∙⋅・。□…")) return '.';
  if (is_one_of(U"‐‑–—−")) return '-';
  if (character == U'×') return 'x';
  if (character == U'≠') return '~';
  if (is_one_of(U"│┃║┆┇┊┋╎╏¦")) return '|';
  if (is_one_of(U"░▒▓╱╲╳»«")) return ' ';
  if (character >= U'─' && character <= U'╿') return '=';
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
  if (category == UTF8PROC_CATEGORY_CF) return std::nullopt;
  // The grid view marks extra houses with raised letters.
  return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_LM ? ' ' : kLetter;
}

// The size of the terminal colour code that opens `text`, or 0.
std::size_t colour_code_size(std::string_view text) {
  if (!text.starts_with("\x1b[")) return 0;
  const std::size_t last = text.find_first_not_of("0123456789;", 2);
  return last != std::string_view::npos && text[last] == 'm' ? last + 1 : 0;
}

constexpr auto kBlankWords = std::to_array<std::string_view>({"-1", "None", "null", "''", "' '"});

// The characters that open an escape, a string, a placed digit or a blank word.
constexpr std::array<bool, 256> kOpensSpelling = [] {
  std::array<bool, 256> opens{};
  for (const char symbol : std::string_view("\x1b\\\"'+")) opens[symbol] = true;
  for (const std::string_view word : kBlankWords) opens[word.front()] = true;
  return opens;
}();

bool opens_spelling(char symbol) { return kOpensSpelling[static_cast<unsigned char>(symbol)]; }

// Also true beyond either end of the line.
bool is_between_values(std::string_view line, std::size_t at) {
  return at >= line.size() || std::string_view(" \t,;|=[](){}\"").find(line[at]) != std::string_view::npos;
}

// The size of the blank word at `at`, or 0.
std::size_t blank_word_size(std::string_view line, std::size_t at) {
  if (!is_between_values(line, at - 1)) return 0;
  for (const std::string_view word : kBlankWords) {
    if (line.substr(at).starts_with(word) && is_between_values(line, at + word.size())) return word.size();
  }
  return 0;
}

// Just past the string that opens at `at`, if it is a row or a grid with spaces for blanks. Else 0.
std::size_t end_of_spaced_string(std::string_view line, std::size_t at) {
  if ((line[at] != '"' && line[at] != '\'') || !is_between_values(line, at - 1)) return 0;
  const std::size_t end = line.find_first_not_of(" 123456789", at + 1);
  const bool is_closed = end < line.size() && (line[end] == line[at] || line[end] == '\\');
  return is_closed && (end - at - 1 == kSide || end - at - 1 == kCellCount) ? end + 1 : 0;
}

// Plus signs join groups of cells, and mark no placed digits, if one stands before a blank.
bool joins_with_plus(std::string_view line) {
  for (std::size_t at = 1; at + 1 < line.size(); ++at) {
    if (line[at] == '+' && is_cell_symbol(line[at - 1]) && (line[at + 1] == '.' || line[at + 1] == '0'))
      return true;
  }
  return false;
}

bool is_placed_digit(std::string_view line, std::size_t at) {
  const bool is_exponent = at > 0 && (line[at - 1] == 'e' || line[at - 1] == 'E');
  return line[at] == '+' && at + 1 < line.size() && is_clue_symbol(line[at + 1]) && !is_exponent;
}

// Several characters that stand for one symbol, or for none.
struct Spelling {
  std::size_t size;
  std::optional<char> symbol;
};

std::optional<Spelling> spelling_at(std::string_view line, std::size_t at, bool has_placed_digits) {
  const std::string_view rest = line.substr(at);
  if (const std::size_t size = colour_code_size(rest)) return Spelling{size, std::nullopt};
  if (const std::size_t size = blank_word_size(line, at)) return Spelling{size, '.'};
  if (has_placed_digits && is_placed_digit(line, at))
    return Spelling{2, static_cast<char>(kPlacedOne + rest[1] - '1')};
  if (rest.starts_with("\\n") || rest.starts_with("\\r")) return Spelling{2, ' '};
  return std::nullopt;
}

}  // namespace

bool is_cell_symbol(char symbol) { return part_of(symbol) == Part::cell; }

bool is_nearly_cells(std::string_view symbols) {
  std::string strays(symbols);
  std::erase_if(strays, is_cell_symbol);
  return strays.size() <= 1 ||
         (strays.front() != kLetter && strays.find_first_not_of(strays.front()) == std::string::npos);
}

Sketch::Sketch(std::string_view line) : line_(line) {
  if (!is_ascii(line) || std::ranges::any_of(line, opens_spelling)) fold();
  find_words();
}

std::string Sketch::joined(std::span<const Word> words) const {
  std::string text;
  for (const Word& word : words) text += symbols(word);
  return text;
}

std::string_view Sketch::source(std::size_t start, std::size_t end) const {
  if (offsets_.empty()) return line_.substr(start, end - start);
  return line_.substr(offsets_[start], offsets_[end] - offsets_[start]);
}

void Sketch::fold() {
  folded_.reserve(line_.size());
  offsets_.reserve(line_.size() + 1);
  const bool has_placed_digits = !joins_with_plus(line_);
  std::size_t string_end = 0;  // just past a string whose spaces are blanks
  for (std::size_t at = 0, size = 0; at < line_.size(); at += size) {
    const auto put = [&](char symbol) {
      folded_ += symbol;
      offsets_.push_back(at);
    };
    const std::string_view rest = line_.substr(at);
    size = 1;
    if (at < string_end && rest.front() != '\\') {
      put(rest.front() == ' ' ? '.' : rest.front());
    } else if (!opens_spelling(rest.front())) {
      utf8proc_int32_t character = 0;
      size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()), std::ssize(rest),
                              &character);
      // Autocorrection makes one character of three blanks.
      const std::optional<char> symbol = symbol_of(character);
      for (int copies = character == U'…' ? 3 : 1; symbol && copies > 0; --copies) put(*symbol);
    } else if (const auto spelling = spelling_at(line_, at, has_placed_digits)) {
      size = spelling->size;
      if (spelling->symbol) put(*spelling->symbol);
    } else {
      string_end = end_of_spaced_string(line_, at);
      put(rest.front());
    }
  }
  offsets_.push_back(line_.size());
}

void Sketch::find_words() {
  constexpr std::size_t kUsualWords = 16;
  words_.reserve(kUsualWords);
  const std::string_view text = symbols();
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t start = at;
    std::size_t cells = 0;
    for (; at < text.size() && part_of(text[at]) != Part::separator; ++at)
      cells += is_cell_symbol(text[at]) ? 1 : 0;
    if (at > start) words_.push_back({start, at - start, cells});
  }
}

}  // namespace windoku
