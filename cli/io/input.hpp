// Records from the command line's puzzles and files, or from standard input.
#pragma once

#include "windoku/cli/io/byte_source.hpp"
#include "windoku/cli/vocabulary.hpp"
#include "windoku/service/batch.hpp"

namespace windoku::cli {

/// A portion's source is the file's name, "stdin" or "argument".
class Input {
 public:
  /// No operand means standard input. Throws a Failure at once if a file is missing.
  explicit Input(std::vector<std::string> operands);

  /// Up to `most` records, waiting only for the first. None at the end, or if cut off while waiting.
  /// A source with no record in it gives one unreadable record that says so.
  Portion next(std::size_t most);

  [[nodiscard]] bool was_cut_off() const { return cut_off_; }

 private:
  bool refill();
  void open(const std::string& operand);
  void close();

  std::vector<std::string> operands_;
  std::size_t next_operand_ = 0;
  bool cut_off_ = false;

  std::string source_;
  std::optional<ByteSource> bytes_;
  Reader reader_;
  bool source_had_record_ = false;
  std::vector<Record> ready_;
  std::size_t taken_ = 0;
};

}  // namespace windoku::cli
