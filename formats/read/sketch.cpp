#include "windoku/formats/read/sketch.hpp"

#include <utf8proc.h>

#include <array>
#include <cstdint>
#include <optional>

#include "windoku/formats/text.hpp"

namespace windoku {
namespace {

enum class Part : std::uint8_t { text, cell, separator };

// Stands for any character outside ASCII that has no part in a layout.
constexpr char kLetter = 'a';

constexpr std::array<Part, 256> kParts = [] {
  std::array<Part, 256> parts{};
  for (const char symbol : std::string_view("123456789")) parts[symbol] = Part::cell;
  for (const char symbol : kBlankSymbols) parts[symbol] = Part::cell;
  for (const char symbol : std::string_view(" \t,;:|!\"'`[](){}<>=/#+&")) parts[symbol] = Part::separator;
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
  if (is_one_of(U"│┃║┆┇┊┋╎╏¦")) return '|';
  if (is_one_of(U"░▒▓╱╲╳")) return ' ';
  if (character >= U'─' && character <= U'╿') return '=';
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
  if (category == UTF8PROC_CATEGORY_CF) return std::nullopt;
  return category == UTF8PROC_CATEGORY_ZS ? ' ' : kLetter;
}

// The size of the terminal colour code that opens `text`, or 0.
std::size_t colour_code_size(std::string_view text) {
  if (!text.starts_with("\x1b[")) return 0;
  const std::size_t last = text.find_first_not_of("0123456789;", 2);
  return last != std::string_view::npos && text[last] == 'm' ? last + 1 : 0;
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
  if (!is_ascii(line) || line.find('\x1b') != std::string_view::npos) fold();
  find_words();
}

std::string_view Sketch::source(std::size_t start, std::size_t end) const {
  if (offsets_.empty()) return line_.substr(start, end - start);
  return line_.substr(offsets_[start], offsets_[end] - offsets_[start]);
}

void Sketch::fold() {
  for (std::size_t at = 0, size = 0; at < line_.size(); at += size) {
    const std::string_view rest = line_.substr(at);
    size = colour_code_size(rest);
    if (size > 0) continue;
    utf8proc_int32_t character = 0;
    size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()), std::ssize(rest),
                            &character);
    if (const std::optional<char> symbol = symbol_of(character)) {
      const std::size_t copies = character == U'…' ? 3 : 1;  // what autocorrection makes of three blanks
      folded_.append(copies, *symbol);
      offsets_.insert(offsets_.end(), copies, at);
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
