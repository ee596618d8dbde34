// Numbers from text, for every floor that reads some.
#pragma once

#include <charconv>
#include <locale>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>

namespace windoku {

/// Nothing unless the whole text is one number that the type can hold.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
  Number number{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

/// Before its version 20, libc++ has no from_chars for it.
template <>
inline std::optional<double> parse_number(std::string_view text) {
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double number = 0;
  return stream >> std::noskipws >> number && stream.eof() ? std::optional(number) : std::nullopt;
}

}  // namespace windoku
