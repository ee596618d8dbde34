#include "windoku/formats/line_fields.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "windoku/puzzle/symmetry.hpp"
#include "windoku/puzzle/verdict.hpp"

namespace windoku {
namespace {

bool consists_of(std::string_view field, std::string_view symbols) {
  constexpr std::size_t kLongestNumber = 24;  // so a solution is not searched, nor taken for a count
  return !field.empty() && field.size() <= kLongestNumber &&
         field.find_first_not_of(symbols) == std::string_view::npos;
}

bool is_number(std::string_view field) { return consists_of(field, "0123456789"); }

bool is_rating(std::string_view field) { return consists_of(field, "0123456789.+-"); }

bool is_count(std::string_view field) {
  constexpr std::string_view kBound = "at least ";
  return is_number(field.substr(field.starts_with(kBound) ? kBound.size() : 0));
}

bool is_clue_count(std::string_view field) {
  constexpr std::string_view kUnit = " clues";
  return field.ends_with(kUnit) && is_number(field.substr(0, field.size() - kUnit.size()));
}

bool is_status(std::string_view field) {
  return std::ranges::any_of(std::array{Status::unique, Status::multiple, Status::none, Status::unknown},
                             [&](Status status) { return field == name_of(status); });
}

bool is_symmetry(std::string_view field) {
  return std::ranges::any_of(kSymmetries, [&](Symmetry symmetry) { return field == name_of(symmetry); });
}

bool is_invalid(std::string_view field) { return field == "invalid"; }

bool is_text(std::string_view field) { return !field.empty(); }

// Removes the fields from `tail` if all of them are there.
bool drop(std::string_view& tail, std::initializer_list<bool (*)(std::string_view)> shape) {
  std::string_view rest = tail;
  for (const auto fits : shape) {
    const std::string_view field = rest.substr(0, rest.find('\t'));
    if (!fits(field)) return false;
    rest.remove_prefix(std::min(rest.size(), field.size() + 1));
  }
  tail = rest;
  return true;
}

}  // namespace

std::string_view without_line_fields(std::string_view tail) {
  const bool found = drop(tail, {is_status, is_clue_count, is_symmetry, is_text})  // check
                     || drop(tail, {is_status})                                    // solve
                     || drop(tail, {is_count, is_status})                          // count
                     || drop(tail, {is_rating, is_text, is_text, is_status});      // rate
  if (!found) drop(tail, {is_invalid});
  return tail;
}

bool has_plain_note(std::string_view line) {
  const std::size_t tab = line.find('\t');
  if (tab == std::string_view::npos) return false;
  const std::string_view tail = line.substr(tab + 1);
  return without_line_fields(tail).size() < tail.size() || line.find("\t ") != std::string_view::npos;
}

}  // namespace windoku
