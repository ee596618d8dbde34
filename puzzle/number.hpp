// Numbers from text, for every floor that reads some.
#pragma once

#include <charconv>
#include <cstdlib>
#include <optional>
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

#ifndef __cpp_lib_to_chars
/// Before its version 20, libc++ has no from_chars for it. Unlike that, strtod takes a space, a plus and
/// hexadecimal.
template <>
inline std::optional<double> parse_number(std::string_view text) {
  if (text.empty() || text.front() == '+' || text.find_first_of(" \txX") != std::string_view::npos)
    return std::nullopt;
  const std::string whole(text);
  char* stop = nullptr;
  const double number = std::strtod(whole.c_str(), &stop);
  return stop == whole.c_str() + whole.size() ? std::optional(number) : std::nullopt;
}
#endif

}  // namespace windoku
