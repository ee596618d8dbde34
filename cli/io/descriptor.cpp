#include "windoku/cli/io/descriptor.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <cstring>
#include <filesystem>

#include "windoku/cli/io/interrupt.hpp"

namespace windoku::cli {

Descriptor::~Descriptor() {
  if (is_open()) ::close(number_);
}

void Descriptor::write(std::string_view bytes, const std::string& name) const {
  while (!bytes.empty()) {
    const ssize_t written = ::write(number_, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno != EAGAIN) {
      fail_to_write(name);
    } else if (!wait_for(number_, POLLOUT)) {
      throw CutOffWaiting{name};
    }
  }
}

std::string input_name(const std::string& path) { return path == "-" ? "standard input" : path; }

void fail_to_read(const std::string& name) {
  throw Failure(fmt::format("cannot read {}: {}", input_name(name), std::strerror(errno)));
}

void fail_to_write(const std::string& name) {
  if (errno == EPIPE) throw ClosedPipe();
  throw Failure(fmt::format("cannot write {}: {}", name, std::strerror(errno)));
}

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw Failure(fmt::format("cannot make the folder {}: {}", folder.string(), error.message()));
}

std::string backup_name(const std::string& path) {
  std::string name = path + ".bak";
  for (int number = 2; exists(std::filesystem::symlink_status(name)); ++number)
    name = fmt::format("{}.bak{}", path, number);
  return name;
}

}  // namespace windoku::cli
