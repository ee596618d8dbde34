#include "windoku/cli/io/input.hpp"

#include <unistd.h>
#include "windoku/formats/read/records.hpp"

#include <algorithm>

#include "windoku/cli/io/interrupt.hpp"
#include "windoku/cli/options/arguments.hpp"

namespace windoku::cli {
namespace {

bool is_puzzle(const std::string& operand) {
  return looks_like_cells(operand) && access(operand.c_str(), F_OK) != 0;
}

}  // namespace

Input::Input(std::vector<std::string> operands) : operands_(std::move(operands)) {
  if (operands_.empty()) operands_.emplace_back("-");
  for (const std::string& operand : operands_) {
    if (!is_puzzle(operand)) claim_input(operand);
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

// Returns false when no more will come.
bool Input::refill() {
  if (!bytes_) {
    if (next_operand_ == operands_.size()) return false;
    open(operands_[next_operand_++]);
    return true;
  }
  const std::optional<std::string_view> bytes = reader_.has_given_up() ? "" : bytes_->read();
  if (bytes && bytes->empty()) {
    close();
    return true;
  }
  if (bytes) reader_.feed(*bytes, ready_);
  source_had_record_ |= !ready_.empty();
  cut_off_ = ready_.empty() && run_cutoff().reached();
  return !cut_off_;
}

void Input::open(const std::string& operand) {
  reader_ = Reader(Reading::rules_and_marks);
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
  if (!source_had_record_ && ready_.empty())
    ready_.push_back({.problem = std::string(kNoPuzzleFound), .line = 1});
}

}  // namespace windoku::cli
