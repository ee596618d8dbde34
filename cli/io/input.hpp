// The command line's puzzles and files, or standard input, as a command's input.
#pragma once

#include "windoku/cli/io/byte_source.hpp"
#include "windoku/cli/vocabulary.hpp"
#include "windoku/service/input.hpp"

namespace windoku::cli {

/// A source's name is the file's, "stdin" or "argument".
class Operands : public Input {
 public:
  /// None means standard input.
  explicit Operands(std::vector<std::string> words);

  [[nodiscard]] std::size_t named() const override { return named_; }
  /// Throws a Failure at once if a file is missing.
  void claim() override;
  std::optional<Source> open() override;
  std::optional<std::string_view> read() override;
  [[nodiscard]] bool is_ready() const override { return file_ && file_->is_ready(); }

 private:
  std::size_t named_;
  std::vector<std::string> words_;
  std::size_t opened_ = 0;
  std::optional<ByteSource> file_;
  std::string_view unread_;  // of a puzzle that is an argument
};

}  // namespace windoku::cli
