#include "windoku/cli/io/append_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "windoku/cli/io/console.hpp"
#include "windoku/cli/io/output.hpp"
#include "windoku/cli/vocabulary.hpp"

namespace windoku::cli {
namespace {

constexpr std::size_t kPageBytes = 4096;

bool is_locked_by_another(const Descriptor& file, int kind) {
  return flock(file.number(), kind | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

}  // namespace

AppendFile::AppendFile(std::string path)
    : path_(std::move(path)),
      file_(::open(path_.c_str(), O_RDWR | O_APPEND | O_CREAT | O_NONBLOCK, DEFFILEMODE)) {
  struct stat status {};
  if (!file_.is_open()) fail_to_write(path_);
  if (is_locked_by_another(file_, LOCK_EX))
    throw Failure(fmt::format("another hunt or sweep is writing to {}", path_));
  if (fstat(file_.number(), &status) != 0) fail_to_read(path_);
  if (!S_ISREG(status.st_mode))
    throw Failure(fmt::format("the run needs a plain file to add to, not {}", path_));
  size_ = status.st_size;
  open_line_ = read_at(size_ - std::min<std::uint64_t>(size_, kPageBytes), kPageBytes);
  open_line_.erase(0, open_line_.find_last_of("\r\n") + 1);
}

std::string AppendFile::read_at(std::uint64_t start, std::size_t most) const {
  std::string bytes(most, '\0');
  const ssize_t size = pread(file_.number(), bytes.data(), most, static_cast<off_t>(start));
  if (size < 0) fail_to_read(path_);
  bytes.resize(size);
  return bytes;
}

void AppendFile::drop_open_line() {
  console::inform(fmt::format("{}: dropping a torn last line: {}", path_, open_line_));
  size_ -= std::exchange(open_line_, "").size();
  if (ftruncate(file_.number(), static_cast<off_t>(size_)) != 0) fail_to_write(path_);
}

void AppendFile::append(std::string_view line) {
  const std::string text = fmt::format("{}{}\n", std::exchange(open_line_, "").empty() ? "" : "\n", line);
  file_.write(text, path_);
  size_ += text.size();
  verify();
}

void AppendFile::verify() const {
  struct stat own {};
  struct stat named {};
  if (fstat(file_.number(), &own) != 0) fail_to_read(path_);
  if (static_cast<std::uint64_t>(own.st_size) < size_)
    throw Failure(fmt::format("another program has shortened {} during the run", path_));
  if (stat(path_.c_str(), &named) == 0 && named.st_dev == own.st_dev && named.st_ino == own.st_ino) return;

  const std::string backup = backup_name(path_);
  Output copy(backup);
  for (off_t start = 0; start < own.st_size; start += kPageBytes) copy.write(read_at(start, kPageBytes));
  copy.commit();
  throw Failure(fmt::format(
      "another program has replaced or removed {} during the run; all that it held is saved as {}", path_,
      backup));
}

void refuse_if_appended_to(const std::string& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_NONBLOCK));
  if (file.is_open() && is_locked_by_another(file, LOCK_SH))
    throw Failure(
        fmt::format("a hunt or sweep is writing to {}; stop it first, or write to another file", path));
}

}  // namespace windoku::cli
