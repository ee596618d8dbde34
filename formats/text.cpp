#include "windoku/formats/text.hpp"

#include <utf8proc.h>

namespace windoku {

std::string_view trimmed(std::string_view text, std::string_view unwanted) {
  const std::size_t first = text.find_first_not_of(unwanted);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(unwanted) + 1 - first);
}

std::string_view trimmed_end(std::string_view text, std::string_view unwanted) {
  return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& symbol : lower)
    symbol = symbol >= 'A' && symbol <= 'Z' ? static_cast<char>(symbol - 'A' + 'a') : symbol;
  return lower;
}

std::string replaced(std::string_view text, std::string_view old, std::string_view replacement) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(old)) != std::string_view::npos;
       text.remove_prefix(at + old.size()))
    result.append(text.substr(0, at)).append(replacement);
  return result.append(text);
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
