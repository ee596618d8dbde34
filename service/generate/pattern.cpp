#include "windoku/service/generate/pattern.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "windoku/service/results.hpp"

namespace windoku::service {
namespace {

// Blanks, and what stands between and around cells.
bool is_background(std::string_view symbol, bool is_framed) {
  constexpr std::string_view kAnywhere = ".0_- \t\r\n,;|\"[]\u00b7\u2026\u00a0\u3000\uff10\ufeff";
  constexpr std::string_view kInFrames = "+=:";
  const bool draws_boxes = symbol >= "\u2500" && symbol <= "\u257f";
  return draws_boxes || kAnywhere.find(symbol) != std::string_view::npos ||
         (is_framed && kInFrames.find(symbol) != std::string_view::npos);
}

bool has_words(std::string_view field) {
  constexpr std::size_t kFewestLetters = 3;
  std::set<int> letters;
  for (const unsigned char byte : field) {
    if (std::isalpha(byte) != 0) letters.insert(std::tolower(byte));
  }
  return letters.size() >= kFewestLetters;
}

std::string with_ones_for_marks(std::string_view field, bool is_framed) {
  constexpr std::string_view kEmojiStyle = "\ufe0f";  // follows a symbol, and is no cell of its own
  std::string cells;
  while (!field.empty()) {
    std::size_t length = 1;
    while (length < field.size() && (field[length] & 0xc0) == 0x80) ++length;
    const std::string_view symbol = field.substr(0, length);
    const bool is_digit = symbol >= "1" && symbol <= "9";  // perhaps the label of a row
    if (symbol != kEmojiStyle) cells += is_digit || is_background(symbol, is_framed) ? symbol : "1";
    field.remove_prefix(length);
  }
  return cells;
}

enum class Words { are_notes, are_marks };

std::string as_puzzle(std::string_view text, Words words) {
  const bool is_framed = text.find('|') != std::string_view::npos;
  std::string puzzle;
  while (!text.empty()) {
    const std::string_view field =
        text.substr(0, std::min(text.find_first_of("\t\r\n"), text.size() - 1) + 1);
    puzzle += words == Words::are_notes && has_words(field) ? std::string(field)
                                                            : with_ones_for_marks(field, is_framed);
    text.remove_prefix(field.size());
  }
  return puzzle;
}

}  // namespace

// The reader takes # for a comment and x for a blank, so it is shown digits in their place. The text as it
// stands comes last: it serves a puzzle whose blanks are x.
Record read_pattern(std::string_view text) {
  std::string problem;
  for (const std::string& reading :
       {as_puzzle(text, Words::are_notes), as_puzzle(text, Words::are_marks), std::string(text)}) {
    const std::vector<Record> records = read_puzzles(reading, Reading::rules_and_marks);
    const int clues =
        records.size() == 1 && records.front().puzzle ? records.front().puzzle->clue_count() : 0;
    if (clues > 0 && clues < kCellCount) return records.front();
    if (!problem.empty() || records.empty()) continue;
    if (!records.front().puzzle) {
      problem = fmt::format("line {}: {}", records.front().line, records.front().problem);
    } else {
      problem = records.size() > 1 ? "it holds several" : clues == 0 ? "it has no clue" : "it has no blank";
    }
  }
  throw Failure("--pattern takes one grid, with a dot for a blank and any mark for a clue, but " +
                (problem.empty() ? "it holds none" : problem));
}

}  // namespace windoku::service
