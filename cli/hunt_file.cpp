#include "windoku/cli/hunt_file.hpp"

#include <fmt/format.h>
#include <sys/file.h>

#include <algorithm>
#include <cstring>
#include <filesystem>

#include "windoku/cli/exit_code.hpp"

namespace windoku::cli {

HuntFile::HuntFile(std::string path) : path_(std::move(path)), file_(std::fopen(path_.c_str(), "a+b")) {
  if (!file_) fail();
  if (!std::filesystem::is_regular_file(path_))
    throw Failure(fmt::format("hunt needs a plain file, not {}", path_));
  if (flock(fileno(file_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw Failure(fmt::format("another hunt is writing to {}", path_));
  }

  std::string tail(std::min<std::uintmax_t>(std::filesystem::file_size(path_), kCellCount), '\0');
  std::fseek(file_.get(), -static_cast<long>(tail.size()), SEEK_END);
  if (std::fread(tail.data(), 1, tail.size(), file_.get()) != tail.size()) fail();
  std::fseek(file_.get(), 0, SEEK_END);
  tail.erase(0, tail.find_last_of("\r\n") + 1);
  // Only the start of a line of cells counts as torn: anything else is the user's, and stays.
  const bool is_torn = tail.size() < kCellCount && tail.find_first_not_of(".123456789") == std::string::npos;
  torn_bytes_ = is_torn ? tail.size() : 0;
  lacks_newline_ = !is_torn;
}

void HuntFile::mend() {
  if (torn_bytes_ > 0) std::filesystem::resize_file(path_, std::filesystem::file_size(path_) - torn_bytes_);
  if (lacks_newline_) write("\n");
}

void HuntFile::append(const Grid& puzzle) { write(puzzle.to_string() + '\n'); }

void HuntFile::write(const std::string& text) {
  if (std::fputs(text.c_str(), file_.get()) == EOF || std::fflush(file_.get()) != 0) fail();
}

void HuntFile::fail() const {
  throw Failure(fmt::format("cannot write {}: {}", path_, std::strerror(errno)));
}

}  // namespace windoku::cli
