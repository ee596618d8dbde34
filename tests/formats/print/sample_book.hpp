// Books whose puzzles all differ, made without a solver.
#pragma once

#include "windoku/formats/print/layout/layout.hpp"
#include "windoku/puzzle/rules_builder.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku::test {

inline const std::string jigsaw =
    "jigsaw:111122333111222333112222333444555666444555666444555666777888899777888999777889999";

inline constexpr std::array kLanguages = {"en", "nl", "de", "fr", "es"};

/// Shared, since fonts are slow to load.
inline print::Typesetter& typesetter() {
  static print::Typesetter shared;
  return shared;
}

/// Entry `number` shows its own choice of cells from a relabelled Windoku solution, whatever the rules.
inline print::Entry sample_entry(int number, const std::string& rules = "windoku") {
  print::Entry entry = {
      .difficulty = "medium", .rules = parse_rules(rules), .note = "Day " + std::to_string(number)};
  for (const auto& [cell, digit] : Grid(solution_text).clues()) {
    const Digit relabelled = kDigits[(digit.index() + number) % kSide];
    entry.solution.place(cell, relabelled);
    if ((cell.index() + number) % 4 == 0) entry.puzzle.place(cell, relabelled);
  }
  return entry;
}

inline print::Book sample_book(int count, const std::string& title = "",
                               const std::string& rules = "windoku") {
  print::Chapter chapter;
  for (int number = 1; number <= count; ++number) chapter.entries.push_back(sample_entry(number, rules));
  return {title, {chapter}};
}

inline std::vector<print::Page> pages_of(const print::Book& book, const print::Design& design = {}) {
  return lay_out(book, design, typesetter());
}

inline std::vector<std::string> words_on(const print::Page& page) {
  std::vector<std::string> words;
  words.reserve(page.texts.size());
  for (const print::Text& text : page.texts) words.push_back(text.words);
  return words;
}

}  // namespace windoku::test
