#include "windoku/cli/output.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "windoku/cli/console.hpp"
#include "windoku/cli/exit_code.hpp"

namespace windoku::cli {
namespace {

namespace fs = std::filesystem;

mode_t mode_for(const fs::path& target) {
  struct stat existing {};
  if (stat(target.c_str(), &existing) == 0) return existing.st_mode & ACCESSPERMS;
  const mode_t mask = umask(0);
  umask(mask);
  return DEFFILEMODE & ~mask;
}

}  // namespace

Output::Output(const std::optional<std::string>& path) {
  if (!path || *path == "-" || *path == "/dev/stdout") return;
  if (path->empty()) throw Failure("the output's name is empty");
  name_ = *path;
  if (fs::exists(name_) && !fs::is_regular_file(name_)) {
    file_ = std::fopen(name_.c_str(), "wb");  // a device or a pipe cannot be replaced
  } else {
    open_beside(fs::weakly_canonical(name_));  // through any link, so that the link stays
  }
  if (file_ == nullptr) fail();
}

Output::~Output() {
  if (file_ != nullptr && file_ != stdout) std::fclose(file_);
  if (!temporary_.empty()) std::remove(temporary_.c_str());
}

void Output::open_beside(const fs::path& target) {
  if (fs::exists(target) && access(target.c_str(), W_OK) != 0) fail();
  std::string pattern = target.parent_path() / ".windoku-XXXXXX";
  const int descriptor = mkstemp(pattern.data());
  if (descriptor < 0) fail();
  target_ = target;
  temporary_ = pattern;
  fchmod(descriptor, mode_for(target));
  file_ = fdopen(descriptor, "wb");
}

void Output::write(std::string_view bytes) {
  if (bytes.empty()) return;
  const auto lock = file_ == stdout ? console::erase_status() : std::unique_lock<std::mutex>();
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size() || std::fflush(file_) != 0) fail();
}

void Output::commit() {
  if (temporary_.empty()) return;
  if (fsync(fileno(file_)) != 0 || std::rename(temporary_.c_str(), target_.c_str()) != 0) fail();
  temporary_.clear();
}

void Output::fail() const {
  if (errno == EPIPE) throw ClosedPipe();
  throw Failure(fmt::format("cannot write {}: {}", name_, std::strerror(errno)));
}

void write_whole(const std::optional<std::string>& path, std::string_view bytes) {
  Output output(path);
  output.write(bytes);
  output.commit();
}

}  // namespace windoku::cli
