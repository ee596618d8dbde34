// Puzzles in JSON: whole documents, and JSON Lines.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "windoku/formats/reader.hpp"

namespace windoku {

/// Gathers lines until their brackets balance.
class JsonInput {
 public:
  /// False for "[Puzzle]", "[12] ..." and a row such as "[5, 3, 0, ...]", all of which are read as text.
  static bool opens(std::string_view line);

  /// Takes a line that opens or continues a document, and appends the records of one that it ends.
  void take(std::string_view line, std::size_t number, std::vector<Record>& records);
  void close(std::vector<Record>& records);

  [[nodiscard]] bool is_open() const { return depth_ > 0; }

 private:
  void follow_brackets(std::string_view line, std::vector<Record>& records);
  void refuse(std::string problem, std::vector<Record>& records);

  std::string text_;
  std::size_t first_line_ = 0;
  int depth_ = 0;
  bool is_refused_ = false;  // the rest of the document is then only skipped
};

}  // namespace windoku
