// Where results go: standard output, or a file that is replaced in one step.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "windoku/cli/io/descriptor.hpp"

namespace windoku::cli {

/// A file's text goes to NAME.partial-XXXXXX until `commit`; with no commit, the file stays as it was. That
/// name is in plain sight, since a run that is killed leaves its finished work there. Every fault throws a
/// Failure.
class Output {
 public:
  /// No path, or "-", means standard output.
  explicit Output(const std::optional<std::string>& path);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  /// Unbuffered, so a reader sees it at once.
  void write(std::string_view bytes);

  /// Does nothing after a write that failed. If the file is one that the run read, and a line of it would be
  /// lost other than those that `may_go` allows, the original is first saved beside it.
  void commit(const std::function<bool(std::string_view)>& may_go = nullptr);

 private:
  void open_stream();
  void open_beside();

  std::string name_ = "standard output";
  bool is_standard_ = false;
  bool has_failed_ = false;
  Descriptor file_;
  std::string target_;  // name_, past any links
  std::string temporary_;
};

/// Writes and commits.
void write_whole(const std::optional<std::string>& path, std::string_view bytes);

}  // namespace windoku::cli
