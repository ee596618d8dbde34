#include "windoku/formats/text.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace windoku {

std::string_view trimmed(std::string_view text, std::string_view unwanted) {
  while (!text.empty() && std::ranges::find(unwanted, text.front()) != unwanted.end()) text.remove_prefix(1);
  return trimmed_end(text, unwanted);
}

std::string_view trimmed_end(std::string_view text, std::string_view unwanted) {
  while (!text.empty() && std::ranges::find(unwanted, text.back()) != unwanted.end()) text.remove_suffix(1);
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& symbol : lower)
    symbol = symbol >= 'A' && symbol <= 'Z' ? static_cast<char>(symbol - 'A' + 'a') : symbol;
  return lower;
}

std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty() && result.front() >= 'a' && result.front() <= 'z') result.front() += 'A' - 'a';
  return result;
}

std::string replaced(std::string_view text, std::string_view old, std::string_view replacement) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(old)) != std::string_view::npos;
       text.remove_prefix(at + old.size()))
    result.append(text.substr(0, at)).append(replacement);
  return result.append(text);
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;
       text.remove_prefix(end + 1))
    parts.emplace_back(text.substr(0, end));
  parts.emplace_back(text);
  return parts;
}

bool is_ascii(std::string_view text) {
  unsigned char bits = 0;
  for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  return bits < 0x80;
}

bool is_utf8(std::string_view text) {
  return is_ascii(text) || utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                              std::ssize(text), nullptr, 0, utf8proc_option_t{}) >= 0;
}

void append_printable(std::string_view text, std::string& out) {
  unsigned char previous = 0;
  for (const char symbol : text) {
    const auto byte = static_cast<unsigned char>(symbol);
    if (previous == 0xc2 && byte < 0xa0) {  // U+0080 to U+009F
      out.back() = ' ';
    } else {
      out += (byte < ' ' && byte != '\t') || byte == 0x7f ? ' ' : symbol;
    }
    previous = byte;
  }
}

bool needs_apostrophe(std::string_view field) {
  const std::size_t first = field.find_first_not_of("' \t");
  return first != std::string_view::npos && first == field.find_first_of("=+-@");
}

void extend_note(std::string& note, std::string_view part) {
  if (!note.empty() && !part.empty()) note += ' ';
  note += part;
}

}  // namespace windoku
