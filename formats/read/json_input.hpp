// Puzzles in JSON: whole documents, and JSON Lines.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "windoku/formats/read/beside/gate.hpp"
#include "windoku/formats/reader.hpp"

namespace windoku {

/// Gathers lines until their brackets balance.
class JsonInput {
 public:
  /// False for "[Puzzle]", "[12] ..." and a row such as "[5, 3, 0, ...]", all of which are read as text.
  static bool opens(std::string_view line);

  /// Lists that are not JSON, and may be source code.
  struct Leftover {
    std::string text;
    std::size_t first_line;
    Record refusal;  ///< For when the text holds nothing as plain lines either.
  };

  /// Takes a line that opens or continues a document, and appends the records of one that it ends.
  std::optional<Leftover> take(std::string_view line, std::size_t number, std::vector<Record>& records);
  /// Ends a document that is still open.
  void close(std::vector<Record>& records);

  [[nodiscard]] bool is_open() const { return depth_ > 0; }

 private:
  bool read_document(std::vector<Record>& records);
  void follow_brackets(std::string_view line, std::vector<Record>& records);
  void refuse(std::string problem, std::vector<Record>& records);

  std::string text_;
  std::size_t first_line_ = 0;
  int depth_ = 0;
  bool is_refused_ = false;  // the rest of the document is then only skipped
  Gate gate_;
};

}  // namespace windoku
