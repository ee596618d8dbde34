#include "windoku/formats/print/paper.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <string>
#include <utility>

#include "windoku/puzzle/number.hpp"

namespace windoku::print {
namespace {

constexpr int kFewestInches = 3;
constexpr int kMostInches = 20;

constexpr std::array<std::pair<std::string_view, Paper>, 3> kNamedPapers = {{
    {"a4", kA4},
    {"a5", {148 * kMillimetre, 210 * kMillimetre}},
    {"letter", {8.5 * kInch, 11 * kInch}},
}};

constexpr std::array<std::pair<std::string_view, double>, 3> kUnits = {{
    {"in", kInch},
    {"cm", 10 * kMillimetre},
    {"mm", kMillimetre},
}};

// Lower case, no spaces, and a point for a decimal comma.
std::string normalised(std::string_view text) {
  std::string result;
  for (const unsigned char byte : text) {
    if (byte != ' ') result += byte == ',' ? '.' : static_cast<char>(std::tolower(byte));
  }
  return result;
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::optional<double> take_number(std::string_view& text) {
  // The longest start that is a number with no exponent.
  for (std::size_t size = std::min(text.find_first_of("eE"), text.size()); size > 0; --size) {
    const std::optional<double> number = parse_number<double>(text.substr(0, size));
    if (!number) continue;
    text.remove_prefix(size);
    return number;
  }
  return std::nullopt;
}

std::optional<Paper> trim_size(std::string_view text) {
  const std::optional<double> width = take_number(text);
  if (!width || !(take_prefix(text, "x") || take_prefix(text, "×"))) return std::nullopt;
  const std::optional<double> height = take_number(text);
  if (!height) return std::nullopt;
  for (const auto& [unit, points] : kUnits) {
    if (text == unit) return Paper{*width * points, *height * points};
  }
  return std::nullopt;
}

bool is_usable_side(double side) { return side >= kFewestInches * kInch && side <= kMostInches * kInch; }

}  // namespace

Paper parse_paper(std::string_view text) {
  const std::string wanted = normalised(text);
  for (const auto& [name, paper] : kNamedPapers) {
    if (wanted == name) return paper;
  }
  const std::optional<Paper> paper = trim_size(wanted);
  if (!paper) {
    throw Unprintable(fmt::format(
        "unknown paper '{}': use a4, a5, letter, or a size with its unit, such as 6x9in or 170x240mm", text));
  }
  if (!is_usable_side(paper->width) || !is_usable_side(paper->height)) {
    throw Unprintable(
        fmt::format("paper '{}': each side must be {} to {} inches", text, kFewestInches, kMostInches));
  }
  return *paper;
}

}  // namespace windoku::print
