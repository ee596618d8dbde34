#include "windoku/service/input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "windoku/formats/read/records.hpp"
#include "windoku/service/results.hpp"

namespace windoku::service {

void TextInput::claim() {
  if (texts.empty()) throw Failure("the request has no input");
}

std::optional<Input::Source> TextInput::open() {
  if (opened_ == texts.size()) return std::nullopt;
  const auto& [title, text] = texts[opened_++];
  unread_ = text;
  return Source{title.empty() ? "input" : title, title};
}

// In pieces, since records take far more room than their text.
std::optional<std::string_view> TextInput::read() {
  constexpr std::size_t kPieceBytes = 1 << 20;
  const std::string_view piece = unread_.substr(0, kPieceBytes);
  unread_.remove_prefix(piece.size());
  return piece;
}

std::string Portion::locate(const Record& record) const {
  return fmt::format("{}:{}", source.name, record.line);
}

RecordStream::RecordStream(Input& input, Cutoff cutoff) : input_(input), cutoff_(std::move(cutoff)) {
  input.claim();
}

Portion RecordStream::next(std::size_t most) {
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
bool RecordStream::refill() {
  if (!reader_) {
    std::optional<Input::Source> source = input_.open();
    if (!source) return false;
    source_ = std::move(*source);
    reader_.emplace(Reading::rules_and_marks);
    source_had_record_ = false;
  }
  const std::optional<std::string_view> bytes = reader_->has_given_up() ? "" : input_.read();
  if (bytes && bytes->empty()) {
    reader_->finish(ready_);
    reader_.reset();
    if (!source_had_record_ && ready_.empty())
      ready_.push_back({.problem = std::string(kNoPuzzleFound), .line = 1});
    return true;
  }
  if (bytes) reader_->feed(*bytes, ready_);
  const bool is_first = !std::exchange(has_read_, true);
  source_had_record_ |= !ready_.empty();
  // The first bytes are read to their end, so that a lone puzzle is answered, if only with "unknown".
  is_cut_off_ = ready_.empty() && (!bytes || (!is_first && cutoff_.reached()));
  return !is_cut_off_;
}

}  // namespace windoku::service
