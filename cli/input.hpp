// Records from the command line's puzzles and files, or from standard input.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "windoku/formats/reader.hpp"
#include "windoku/puzzle/cutoff.hpp"

namespace windoku::cli {

/// The bytes of a file, or of standard input for "-", as they arrive. Every fault throws a Failure.
class ByteSource {
 public:
  explicit ByteSource(const std::string& path);
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  ~ByteSource();

  /// Waits for some bytes, which last until the next call. Empty at the end; nothing if cut off while
  /// waiting.
  std::optional<std::string_view> read(const Cutoff& cutoff);

 private:
  std::string path_;
  int descriptor_;
  std::string buffer_;
};

/// Records that follow each other in one source.
struct Portion {
  std::string source;  ///< The file's name, "stdin" or "argument".
  std::vector<Record> records;

  /// "puzzles.txt:14".
  [[nodiscard]] std::string locate(const Record& record) const;
};

class Input {
 public:
  /// No operand means standard input. Throws a Failure at once if a file is missing.
  Input(std::vector<std::string> operands, Cutoff cutoff);

  /// Up to `most` records, waiting only for the first. None at the end, or if cut off while waiting.
  /// A source with no record in it gives one unreadable record that says so.
  Portion next(std::size_t most);

  [[nodiscard]] bool was_cut_off() const { return cut_off_; }
  /// Whether `path` is one of the files read.
  [[nodiscard]] bool reads(const std::string& path) const;

 private:
  bool refill();
  void open(const std::string& operand);
  void close();

  std::vector<std::string> operands_;
  std::size_t next_operand_ = 0;
  Cutoff cutoff_;
  bool cut_off_ = false;

  std::string source_;
  std::optional<ByteSource> bytes_;
  Reader reader_;
  bool source_had_record_ = false;
  std::vector<Record> ready_;
  std::size_t taken_ = 0;
};

}  // namespace windoku::cli
