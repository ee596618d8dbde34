#include "windoku/formats/print/wording.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "windoku/formats/print/marking.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/puzzle/shapes.hpp"

namespace windoku::print {
namespace {

bool has_all(const Rules& rules, HouseKind kind) {
  return std::ranges::count(rules.houses(), kind, &House::kind) == std::ssize(shapes_of(kind));
}

// Names only what every puzzle of the book has.
std::string puzzle_name(const Book& book) {
  const std::vector<const Entry*> entries = book.entries();
  const auto all_have = [&](HouseKind kind) {
    return std::ranges::all_of(entries, [&](const Entry* entry) {
      return kind == HouseKind::region ? entry->rules.has(kind) : has_all(entry->rules, kind);
    });
  };
  std::string name = book.words(all_have(HouseKind::window) ? "windoku" : "sudoku");
  if (all_have(HouseKind::diagonal)) name = book.words("with-diagonals", {{"name", name}});
  return all_have(HouseKind::region) ? book.words("with-regions", {{"name", name}}) : name;
}

std::vector<std::string_view> house_keys(const Rules& rules, const Marking& marking) {
  using enum Marking::Shading;
  std::vector<std::string_view> keys = {"rows", "columns",
                                        rules.has(HouseKind::region) ? "regions" : "boxes"};
  if (marking.shading == windows) keys.emplace_back("windows");
  if (marking.shading == areas) keys.emplace_back("shaded-areas");
  if (rules.has(HouseKind::diagonal)) keys.emplace_back("diagonals");
  if (marking.shading == cells) keys.emplace_back("shaded-cells");
  if (!marking.in_circles.empty()) keys.emplace_back("circles");
  if (!marking.in_squares.empty()) keys.emplace_back("squares");
  if (!marking.badges.empty()) keys.emplace_back("symbols");
  return keys;
}

}  // namespace

std::string short_title(const Book& book) {
  const std::size_t start = book.title.find_first_not_of(" \r\n");
  if (start == std::string::npos) return puzzle_name(book);
  return book.title.substr(start, book.title.find_first_of("\r\n", start) - start);
}

std::string description(const Book& book) {
  const std::size_t count = book.entries().size();
  return book.words(count == 1 ? "one-puzzle" : "many-puzzles",
                    {{"count", std::to_string(count)}, {"name", puzzle_name(book)}});
}

std::string rules_in_words(const Rules& rules, const Words& words) {
  const Marking marking = marking_of(rules);
  const std::vector<std::string_view> keys = house_keys(rules, marking);
  std::string houses = words(keys.front());
  for (std::size_t index = 1; index < keys.size(); ++index) {
    houses = words(index + 1 < keys.size() ? "list" : "list-end",
                   {{"some", houses}, {"more", words(keys[index])}});
  }
  std::string text = words("rule", {{"houses", houses}});
  if (marking.has_broken_region) extend_note(text, words("broken-regions"));
  extend_note(text, moves_in_words(rules, words));
  return text;
}

std::string moves_in_words(const Rules& rules, const Words& words) {
  std::string text;
  if (rules.has(HouseKind::knight_move)) text = words("anti-knight");
  if (rules.has(HouseKind::king_move)) extend_note(text, words("anti-king"));
  return text;
}

std::optional<std::string> common_rules(const Book& book) {
  std::set<std::string> wordings;
  for (const Entry* entry : book.entries()) wordings.insert(rules_in_words(entry->rules, book.words));
  return wordings.size() == 1 ? std::optional(*wordings.begin()) : std::nullopt;
}

bool are_familiar(const Rules& rules) {
  const auto is_whole = [&](HouseKind kind) { return !rules.has(kind) || has_all(rules, kind); };
  const auto is_odd = [](const House& house) {
    return house.kind == HouseKind::region || look_of(house) == Look::lattice ||
           look_of(house) == Look::badge;
  };
  return rules.pairs().empty() && std::ranges::none_of(rules.houses(), is_odd) &&
         is_whole(HouseKind::window) && is_whole(HouseKind::diagonal);
}

}  // namespace windoku::print
