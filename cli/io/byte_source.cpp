#include "windoku/cli/io/byte_source.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <mutex>
#include <set>

#include "windoku/cli/io/console.hpp"
#include "windoku/cli/io/interrupt.hpp"

namespace windoku::cli {
namespace {

using FileIdentity = std::pair<dev_t, ino_t>;

FileIdentity identity_of(const struct stat& status) { return {status.st_dev, status.st_ino}; }

std::mutex claiming;
std::set<FileIdentity> claimed;

}  // namespace

void claim_input(const std::string& path) {
  struct stat input {};
  const bool is_readable = path == "-" ? fstat(STDIN_FILENO, &input) == 0
                                       : access(path.c_str(), R_OK) == 0 && stat(path.c_str(), &input) == 0;
  if (!is_readable) fail_to_read(path);
  if (S_ISDIR(input.st_mode)) throw Failure(fmt::format("cannot read {}: it is a folder", input_name(path)));
  if (!S_ISREG(input.st_mode)) return;

  struct stat output {};
  if (fstat(STDOUT_FILENO, &output) == 0 && identity_of(output) == identity_of(input)) {
    throw Failure(
        fmt::format("{} is also standard output, so the run would read its own results; use -o to replace it",
                    input_name(path)));
  }
  const std::scoped_lock lock(claiming);
  claimed.insert(identity_of(input));
}

bool is_input(const std::string& path) {
  struct stat status {};
  const std::scoped_lock lock(claiming);
  return stat(path.c_str(), &status) == 0 && claimed.contains(identity_of(status));
}

ByteSource::ByteSource(const std::string& path) : path_(path), buffer_(std::size_t{64} * 1024, '\0') {
  claim_input(path);
  // Without O_NONBLOCK, opening a FIFO waits for a writer, and no cutoff ends that wait.
  file_ = Descriptor(path == "-" ? dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_NONBLOCK));
  if (!file_.is_open()) fail_to_read(path);
  if (isatty(file_.number()) != 0) {
    console::inform("Reading from the terminal; Ctrl-D ends the input.");
    console::set_typing(true);
  }
}

ByteSource::~ByteSource() {
  if (isatty(file_.number()) != 0) console::set_typing(false);
}

std::optional<std::string_view> ByteSource::read() {
  while (wait_for(file_.number(), POLLIN)) {
    const ssize_t size = ::read(file_.number(), buffer_.data(), buffer_.size());
    if (size >= 0) return std::string_view(buffer_.data(), size);
    if (errno != EAGAIN) fail_to_read(path_);
  }
  return std::nullopt;
}

bool ByteSource::is_ready() const {
  pollfd waiting{file_.number(), POLLIN, 0};
  return poll(&waiting, 1, 0) > 0;
}

}  // namespace windoku::cli
