// An open file, and the calls that every kind of input and output needs. Every fault throws a Failure.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

namespace windoku::cli {

/// Thrown when the reader of a pipe has gone. The run then ends quietly.
struct ClosedPipe {};

class Descriptor {
 public:
  /// Takes over what open(2) returned, even a failure.
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }

  /// All of it, unbuffered. `name` is for messages. Throws CutOffWaiting if the reader stalls until the
  /// cutoff.
  void write(std::string_view bytes, const std::string& name) const;

 private:
  int number_;
};

/// These tell the reason in errno.
[[noreturn]] void fail_to_read(const std::string& name);
[[noreturn]] void fail_to_write(const std::string& name);

/// With those above it.
void make_folder(const std::filesystem::path& folder);

/// The first of PATH.bak, PATH.bak2 and so on that is free.
std::string backup_name(const std::string& path);

/// For a message: the path or, for "-", "standard input".
std::string input_name(const std::string& path);

}  // namespace windoku::cli
