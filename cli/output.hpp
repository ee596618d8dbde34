// Where results go: standard output, or a file that is replaced in one step.
#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace windoku::cli {

/// Thrown when the reader of a pipe has gone. The run then ends quietly.
struct ClosedPipe {};

/// A file's text goes to a temporary file beside it until `commit`; with no commit, the file stays as it was.
/// Every fault throws a Failure.
class Output {
 public:
  /// No path, or "-", means standard output.
  explicit Output(const std::optional<std::string>& path);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  /// Unbuffered, so a reader sees it at once.
  void write(std::string_view bytes);
  void commit();

 private:
  void open_beside(const std::filesystem::path& target);
  [[noreturn]] void fail() const;

  std::string name_ = "standard output";
  std::FILE* file_ = stdout;
  std::filesystem::path target_;
  std::string temporary_;
};

/// Writes and commits.
void write_whole(const std::optional<std::string>& path, std::string_view bytes);

}  // namespace windoku::cli
