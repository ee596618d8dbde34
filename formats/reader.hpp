// Reading puzzles from text.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "windoku/puzzle/grid.hpp"

namespace windoku {

/// A puzzle, or something that should have been one.
struct Record {
  std::optional<Grid> puzzle;  ///< Empty when the record is unreadable.
  std::string problem;         ///< Then, one sentence that says why.
  std::string note;            ///< The text that came with the puzzle.
  std::size_t line = 0;        ///< Where the record starts, from 1.
};

/// Turns one file or stream into records as its bytes arrive, in bounded memory.
class Reader {
 public:
  Reader();
  Reader(Reader&& other) noexcept;
  Reader& operator=(Reader&& other) noexcept;
  ~Reader();

  /// Takes the next bytes, cut anywhere, and appends the records that they complete.
  void feed(std::string_view bytes, std::vector<Record>& records);
  /// Ends the input, and appends the records that were still open.
  void finish(std::vector<Record>& records);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// All the records of a whole text.
std::vector<Record> read_puzzles(std::string_view text);

}  // namespace windoku
