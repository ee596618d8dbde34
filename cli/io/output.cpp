#include "windoku/cli/io/output.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <thread>

#include "windoku/cli/io/append_file.hpp"
#include "windoku/cli/io/byte_source.hpp"
#include "windoku/cli/io/console.hpp"
#include "windoku/cli/io/interrupt.hpp"
#include "windoku/formats/text.hpp"

namespace windoku::cli {
namespace {

namespace fs = std::filesystem;

mode_t mode_for(const std::string& target) {
  struct stat existing {};
  if (stat(target.c_str(), &existing) == 0) return existing.st_mode & ACCESSPERMS;
  const mode_t mask = umask(0);
  umask(mask);
  return DEFFILEMODE & ~mask;
}

// Even a link to a file that is not there yet is followed, so that it stays a link.
fs::path past_links(fs::path path) {
  while (fs::is_symlink(path)) path = path.parent_path() / fs::read_symlink(path);
  return path;
}

// Whether each line of `original` is blank, may go, or stands in `rewritten`, in the same order.
bool keeps_lines(const std::string& original, const std::string& rewritten,
                 const std::function<bool(std::string_view)>& may_go) {
  std::ifstream before(original);
  std::ifstream after(rewritten);
  std::string next;
  std::getline(after, next);
  for (std::string line; std::getline(before, line);) {
    const std::string_view text = trimmed_end(line, " \t\r");
    if (!text.empty() && text == next) {
      next.clear();
      std::getline(after, next);
    } else if (!text.empty() && !(may_go && may_go(text))) {
      return false;
    }
  }
  return before.eof();
}

}  // namespace

Output::Output(const std::optional<std::string>& path)
    : is_standard_(!path || *path == "-" || *path == "/dev/stdout") {
  if (is_standard_) {
    file_ = Descriptor(dup(STDOUT_FILENO));
    return;
  }
  if (path->empty()) throw Failure("the output's name is empty");
  name_ = *path;
  struct stat existing {};
  const bool exists = stat(name_.c_str(), &existing) == 0;
  if (!exists && errno != ENOENT) fail_to_write(name_);
  exists && !S_ISREG(existing.st_mode) ? open_stream() : open_beside();
}

Output::~Output() {
  if (!temporary_.empty()) std::remove(temporary_.c_str());
}

// A device or a FIFO cannot be replaced. A FIFO will not open until it has a reader.
void Output::open_stream() {
  while (!(file_ = Descriptor(::open(name_.c_str(), O_WRONLY | O_NONBLOCK))).is_open()) {
    if (errno != ENXIO || !fs::is_fifo(name_)) fail_to_write(name_);
    if (run_cutoff().reached()) throw CutOffWaiting{name_};
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

void Output::open_beside() {
  constexpr std::size_t kLongestStem = 200;  // a name has 255 bytes at most
  fs::path path = past_links(name_);
  target_ = path;
  if (fs::exists(path) && access(target_.c_str(), W_OK) != 0) fail_to_write(name_);
  refuse_if_appended_to(name_);
  const std::string stem = path.filename();
  std::string pattern =
      path.replace_filename((stem.size() > kLongestStem ? "windoku" : stem) + ".partial-XXXXXX");
  file_ = Descriptor(mkstemp(pattern.data()));
  if (!file_.is_open()) fail_to_write(name_);
  temporary_ = pattern;
  fchmod(file_.number(), mode_for(target_));
}

void Output::write(std::string_view bytes) {
  if (bytes.empty()) return;
  const auto lock = is_standard_ ? console::erase_status() : std::unique_lock<std::mutex>();
  has_failed_ = true;
  file_.write(bytes, name_);
  has_failed_ = false;
}

void Output::commit(const std::function<bool(std::string_view)>& may_go) {
  if (temporary_.empty() || has_failed_) return;
  if (fsync(file_.number()) != 0) fail_to_write(name_);
  refuse_if_appended_to(name_);
  if (is_input(target_) && !keeps_lines(target_, temporary_, may_go)) {
    const std::string backup = backup_name(target_);
    fs::copy_file(target_, backup);
    console::error(fmt::format(
        "windoku: the results do not hold every line of {}, so the original is saved as {}", name_, backup));
  }
  if (std::rename(temporary_.c_str(), target_.c_str()) != 0) fail_to_write(name_);
  temporary_.clear();
}

void write_whole(const std::optional<std::string>& path, std::string_view bytes) {
  Output output(path);
  output.write(bytes);
  output.commit();
}

}  // namespace windoku::cli
