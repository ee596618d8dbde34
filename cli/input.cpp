#include "windoku/cli/input.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <filesystem>

#include "windoku/cli/arguments.hpp"
#include "windoku/cli/console.hpp"
#include "windoku/cli/exit_code.hpp"

namespace windoku::cli {
namespace {

[[noreturn]] void fail_to_read(const std::string& path) {
  throw Failure(
      fmt::format("cannot read {}: {}", path == "-" ? "standard input" : path, std::strerror(errno)));
}

bool is_puzzle(const std::string& operand) {
  return looks_like_cells(operand) && access(operand.c_str(), F_OK) != 0;
}

}  // namespace

ByteSource::ByteSource(const std::string& path)
    : path_(path), descriptor_(path == "-" ? dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY)) {
  if (descriptor_ < 0) fail_to_read(path);
  if (isatty(descriptor_) != 0) {
    console::inform("Reading from the terminal; Ctrl-D ends the input.");
    console::set_typing(true);
  }
  buffer_.resize(std::size_t{64} * 1024);
}

ByteSource::~ByteSource() {
  if (isatty(descriptor_) != 0) console::set_typing(false);
  ::close(descriptor_);
}

std::optional<std::string_view> ByteSource::read(const Cutoff& cutoff) {
  constexpr int kPollMilliseconds = 50;
  pollfd waiting{descriptor_, POLLIN, 0};
  while (poll(&waiting, 1, kPollMilliseconds) == 0) {
    if (cutoff.reached()) return std::nullopt;
  }
  const ssize_t size = ::read(descriptor_, buffer_.data(), buffer_.size());
  if (size < 0) fail_to_read(path_);
  return std::string_view(buffer_.data(), size);
}

std::string Portion::locate(const Record& record) const { return fmt::format("{}:{}", source, record.line); }

Input::Input(std::vector<std::string> operands, Cutoff cutoff)
    : operands_(std::move(operands)), cutoff_(std::move(cutoff)) {
  if (operands_.empty()) operands_.emplace_back("-");
  for (const std::string& operand : operands_) {
    if (operand == "-" || is_puzzle(operand)) continue;
    if (access(operand.c_str(), R_OK) != 0) fail_to_read(operand);
    if (std::filesystem::is_directory(operand))
      throw Failure(fmt::format("cannot read {}: it is a folder", operand));
  }
}

Portion Input::next(std::size_t most) {
  while (taken_ == ready_.size()) {
    ready_.clear();
    taken_ = 0;
    if (!refill()) return {};
  }
  const auto first = std::make_move_iterator(ready_.begin() + static_cast<std::ptrdiff_t>(taken_));
  const std::size_t size = std::min(most, ready_.size() - taken_);
  taken_ += size;
  return {source_, {first, first + static_cast<std::ptrdiff_t>(size)}};
}

bool Input::reads(const std::string& path) const {
  return std::ranges::any_of(operands_, [&](const std::string& operand) {
    std::error_code missing;
    return std::filesystem::equivalent(operand == "-" ? "/dev/stdin" : operand, path, missing);
  });
}

// Returns false when no more will come.
bool Input::refill() {
  if (!bytes_) {
    if (next_operand_ == operands_.size()) return false;
    open(operands_[next_operand_++]);
    return true;
  }
  const std::optional<std::string_view> bytes = reader_.has_given_up() ? "" : bytes_->read(cutoff_);
  if (bytes && bytes->empty()) {
    close();
    return true;
  }
  if (bytes) reader_.feed(*bytes, ready_);
  source_had_record_ |= !ready_.empty();
  cut_off_ = ready_.empty() && cutoff_.reached();
  return !cut_off_;
}

void Input::open(const std::string& operand) {
  reader_ = Reader();
  source_had_record_ = false;
  if (is_puzzle(operand)) {
    source_ = "argument";
    reader_.feed(operand, ready_);
    close();
  } else {
    source_ = operand == "-" ? "stdin" : operand;
    bytes_.emplace(operand);
  }
}

void Input::close() {
  bytes_.reset();
  reader_.finish(ready_);
  if (!source_had_record_ && ready_.empty()) ready_.push_back({.problem = "no puzzle found", .line = 1});
}

}  // namespace windoku::cli
