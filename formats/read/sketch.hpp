// A line with each character reduced to the ASCII symbol that plays its part: "│１ · é" becomes "|1 . a".
// A program's ways to write a blank, such as -1 and None, become a dot.
// Layouts are recognised in the sketch, and notes are cut from the line itself.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace windoku {

/// HoDoKu's "+1", a player's digit in a cell with no clue. The next symbols are "+2" to "+9".
inline constexpr char kPlacedOne = '\x11';
inline constexpr std::string_view kBlankSymbols = ".0_-*xX?\x11\x12\x13\x14\x15\x16\x17\x18\x19";

constexpr bool is_clue_symbol(char symbol) { return symbol >= '1' && symbol <= '9'; }
bool is_cell_symbol(char symbol);
/// Whether the text would be cells but for one slip, or for an unusual blank such as 'o'.
bool is_nearly_cells(std::string_view symbols);

/// A run of symbols with no space, frame or punctuation in it.
struct Word {
  std::size_t start;
  std::size_t size;
  std::size_t cells;  ///< How many of the symbols could be cells.

  [[nodiscard]] std::size_t end() const { return start + size; }
  [[nodiscard]] bool is_cells() const { return cells == size; }
};

class Sketch {
 public:
  /// Requires UTF-8, which must outlive the sketch.
  explicit Sketch(std::string_view line);

  [[nodiscard]] std::string_view line() const { return line_; }
  [[nodiscard]] std::string_view symbols() const { return offsets_.empty() ? line_ : folded_; }
  [[nodiscard]] std::string_view symbols(const Word& word) const {
    return symbols().substr(word.start, word.size);
  }
  [[nodiscard]] const std::vector<Word>& words() const { return words_; }
  /// Their symbols, with nothing between.
  [[nodiscard]] std::string joined(std::span<const Word> words) const;
  /// The text behind the symbols from `start` up to `end`.
  [[nodiscard]] std::string_view source(std::size_t start, std::size_t end) const;

 private:
  void fold();
  void find_words();

  std::string_view line_;
  std::string folded_;
  std::vector<std::size_t> offsets_;  // in the line, of each symbol and the end; none if nothing was folded
  std::vector<Word> words_;
};

}  // namespace windoku
