// A file of lines that a long run adds to, and that a later run goes on with.
#pragma once

#include <cstdint>
#include <string>

#include "windoku/cli/io/descriptor.hpp"

namespace windoku::cli {

/// Every fault throws a Failure.
class AppendFile {
 public:
  /// Creates the file or opens it, and locks it against other runs.
  explicit AppendFile(std::string path);

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::uint64_t size() const { return size_; }

  /// What follows the last line end, up to 4 KB: a line that a crash cut short, or that was typed so.
  [[nodiscard]] const std::string& open_line() const { return open_line_; }
  /// Tells the user so.
  void drop_open_line();

  /// Writes the line at once, after ending an open one. Then checks as `verify` does.
  void append(std::string_view line);

  /// Throws if another program has replaced, removed or shortened the file. What it held is then saved
  /// beside it, where that can still be done.
  void verify() const;

 private:
  [[nodiscard]] std::string read_at(std::uint64_t start, std::size_t most) const;

  std::string path_;
  Descriptor file_;
  std::uint64_t size_ = 0;
  std::string open_line_;
};

/// Throws a Failure if some run has the file open as an AppendFile.
void refuse_if_appended_to(const std::string& path);

}  // namespace windoku::cli
