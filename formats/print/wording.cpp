#include "windoku/formats/print/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <vector>

#include "windoku/formats/print/marking.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/puzzle/figures/kind.hpp"
#include "windoku/puzzle/shapes.hpp"

namespace windoku::print {
namespace {

bool has_all(const Rules& rules, HouseKind kind) {
  return std::ranges::count(rules.houses(), kind, &House::kind) == std::ssize(shapes_of(kind));
}

std::string key_of(std::string_view name) { return fmt::format("{}{}", kFigureKeyStart, name); }

// What the figures of some puzzles show.
struct Shown {
  explicit Shown(const Rules& rules) { add(rules); }
  explicit Shown(const Book& book) {
    for (const Entry* entry : book.entries()) add(entry->rules);
  }

  void add(const Rules& rules) {
    for (const Figure& figure : rules.figures()) {
      if (!figure.cells().empty()) kinds.insert(&figure.kind());
      has_unusual_value |= figure.value() && figure.kind().value.usual;
      has_pair |= figure.kind().extent == Extent::neighbours;
      speaks_of_unmarked_pairs |= figure.cells().empty();
    }
  }

  [[nodiscard]] std::string in_words(const Words& words, Drawn figures = Drawn::told) const {
    std::string text;
    for (const FigureKind* kind : kinds)
      extend_note(text, figures == Drawn::told ? rule_of(*kind, words) : "");
    if (has_unusual_value) extend_note(text, words(key_of("unusual-value")));
    if (has_pair && !speaks_of_unmarked_pairs) extend_note(text, words(key_of("unmarked-pairs")));
    return text;
  }

  std::set<const FigureKind*> kinds;
  bool has_unusual_value = false;
  bool has_pair = false;
  bool speaks_of_unmarked_pairs = false;
};

// "Killer Windoku", if the figures of every puzzle make that of the name, and nothing else.
std::string with_figures(const std::string& name, const Book& book) {
  std::set<std::string> names;
  for (const Entry* entry : book.entries()) {
    const Shown shown(entry->rules);
    if (shown.kinds.empty()) return name;
    for (const FigureKind* kind : shown.kinds) {
      const std::string key = key_of(fmt::format("{}-title", kind->name));
      names.insert(book.words.has(key) ? book.words(key, {{"name", name}}) : name);
    }
  }
  return names.size() == 1 ? *names.begin() : name;
}

// Names only what every puzzle of the book has.
std::string puzzle_name(const Book& book) {
  const std::vector<const Entry*> entries = book.entries();
  const auto all_have = [&](HouseKind kind) {
    return std::ranges::all_of(entries, [&](const Entry* entry) {
      return kind == HouseKind::region ? entry->rules.has(kind) : has_all(entry->rules, kind);
    });
  };
  std::string name = with_figures(book.words(all_have(HouseKind::window) ? "windoku" : "sudoku"), book);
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

std::string houses_in_words(const Rules& rules, const Words& words) {
  const Marking marking = marking_of(rules);
  const std::vector<std::string_view> keys = house_keys(rules, marking);
  std::string houses = words(keys.front());
  for (std::size_t index = 1; index < keys.size(); ++index) {
    houses = words(index + 1 < keys.size() ? "list" : "list-end",
                   {{"some", houses}, {"more", words(keys[index])}});
  }
  std::string text = words("rule", {{"houses", houses}});
  if (marking.has_broken_region) extend_note(text, words("broken-regions"));
  return text;
}

std::string joined(std::string houses, std::string_view figures, std::string_view unseen) {
  extend_note(houses, figures);
  extend_note(houses, unseen);
  return houses;
}

}  // namespace

std::string short_title(const Book& book) {
  const std::size_t start = book.title.find_first_not_of(" \r\n");
  if (start == std::string::npos) return puzzle_name(book);
  return book.title.substr(start, book.title.find_first_of("\r\n", start) - start);
}

std::string long_title(const Book& book) {
  return book.subtitle.empty() ? short_title(book)
                               : short_title(book) + ": " + replaced(book.subtitle, "\n", " ");
}

std::string description(const Book& book) {
  const std::size_t count = book.entries().size();
  return book.words(count == 1 ? "one-puzzle" : "many-puzzles",
                    {{"count", std::to_string(count)}, {"name", puzzle_name(book)}});
}

std::string rules_in_words(const Rules& rules, const Words& words) {
  return joined(houses_in_words(rules, words), Shown(rules).in_words(words),
                unseen_rules_in_words(rules, words));
}

std::string unseen_rules_in_words(const Rules& rules, const Words& words) {
  std::string text;
  if (rules.has(HouseKind::knight_move)) text = words("anti-knight");
  if (rules.has(HouseKind::king_move)) extend_note(text, words("anti-king"));
  for (const Figure& figure : rules.figures()) {
    if (figure.cells().empty()) extend_note(text, rule_of(figure.kind(), words));
  }
  return text;
}

std::vector<const FigureKind*> drawn_kinds(const Book& book) {
  const Shown shown(book);
  return {shown.kinds.begin(), shown.kinds.end()};
}

std::string rule_of(const FigureKind& kind, const Words& words) { return words(key_of(kind.name)); }

std::optional<std::string> common_rules(const Book& book, Drawn figures) {
  constexpr std::size_t kMostKindsInVain = 2;
  const Shown shown(book);
  std::set<std::pair<std::string, std::string>> wordings;
  for (const Entry* entry : book.entries()) {
    if (shown.kinds.size() > Shown(entry->rules).kinds.size() + kMostKindsInVain) return std::nullopt;
    wordings.emplace(houses_in_words(entry->rules, book.words),
                     unseen_rules_in_words(entry->rules, book.words));
  }
  if (wordings.size() != 1) return std::nullopt;
  return joined(wordings.begin()->first, shown.in_words(book.words, figures), wordings.begin()->second);
}

bool are_familiar(const Rules& rules) {
  const auto is_whole = [&](HouseKind kind) { return !rules.has(kind) || has_all(rules, kind); };
  const auto is_odd = [](const House& house) {
    return house.kind == HouseKind::region || look_of(house) == Look::lattice ||
           look_of(house) == Look::badge;
  };
  return rules.pairs().empty() && rules.figures().empty() && std::ranges::none_of(rules.houses(), is_odd) &&
         is_whole(HouseKind::window) && is_whole(HouseKind::diagonal);
}

}  // namespace windoku::print
