// A hunt's collection: one puzzle a line, only ever appended to.
#pragma once

#include <cstdio>
#include <memory>
#include <string>

#include "windoku/puzzle/grid.hpp"

namespace windoku::cli {

/// Every fault throws a Failure.
class HuntFile {
 public:
  /// Creates the file or opens it, and locks it against a second hunt.
  explicit HuntFile(std::string path);

  /// The bytes of a last line that a crash cut short, or 0.
  [[nodiscard]] std::size_t torn_bytes() const { return torn_bytes_; }
  /// Call once the file is known to be a collection: drops a torn line, or ends a whole one that lacks its
  /// newline.
  void mend();
  void append(const Grid& puzzle);

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  void write(const std::string& text);
  [[noreturn]] void fail() const;

  std::string path_;
  std::unique_ptr<std::FILE, Close> file_;
  std::size_t torn_bytes_ = 0;
  bool lacks_newline_ = false;
};

}  // namespace windoku::cli
