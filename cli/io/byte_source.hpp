// The bytes of the files that a run reads. "-" is standard input, and every fault throws a Failure.
#pragma once

#include <optional>
#include <string>

#include "windoku/cli/io/descriptor.hpp"

namespace windoku::cli {

/// Notes that the run reads this file. Refuses one that cannot be read, or that standard output goes to.
void claim_input(const std::string& path);

/// Whether the file is one that was claimed, under any name.
bool is_input(const std::string& path);

class ByteSource {
 public:
  /// Claims the file.
  explicit ByteSource(const std::string& path);
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  ~ByteSource();

  /// Waits for some bytes, which last until the next call. Empty at the end; nothing if cut off while
  /// waiting.
  std::optional<std::string_view> read();
  /// Whether that would not have to wait.
  [[nodiscard]] bool is_ready() const;

 private:
  std::string path_;
  Descriptor file_;
  std::string buffer_;
};

}  // namespace windoku::cli
