#include "windoku/service/input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "windoku/formats/read/records.hpp"
#include "windoku/service/results.hpp"

namespace windoku::service {

void TextInput::claim() {
  if (texts.empty() && !are_items) throw Failure("the request has no input");
}

std::optional<Input::Source> TextInput::open() {
  if (opened_ == texts.size()) return std::nullopt;
  const auto& [title, text] = texts[opened_++];
  unread_ = text;
  if (are_items) return Source{fmt::format("item {}", opened_)};
  return Source{title.empty() ? "input" : title, title};
}

// In pieces, since records take far more room than their text.
std::optional<std::string_view> TextInput::read() {
  constexpr std::size_t kPieceBytes = 1 << 20;
  const std::string_view piece = unread_.substr(0, kPieceBytes);
  unread_.remove_prefix(piece.size());
  return piece;
}

std::optional<std::string> read_whole(const std::function<std::optional<std::string_view>()>& read,
                                      const Cutoff& cutoff, std::string_view name, std::size_t most_mebibytes,
                                      std::string_view purpose) {
  std::string text;
  for (std::optional<std::string_view> bytes; (bytes = read()) && !cutoff.reached();) {
    if (bytes->empty()) return text;
    text += *bytes;
    if (text.size() > most_mebibytes << 20)
      throw Failure(fmt::format("{} is over {} MiB, too long for {}", name, most_mebibytes, purpose));
  }
  return std::nullopt;
}

std::string Portion::locate(const Record& record) const {
  return fmt::format("{}:{}", source.name, record.line);
}

RecordStream::RecordStream(Input& input, Cutoff cutoff) : input_(input), cutoff_(std::move(cutoff)) {
  input.claim();
}

// Records are large, so each is read into a buffer that stays in the cache, and moved once.
Portion RecordStream::next(std::size_t most) {
  std::vector<Record> records;
  while (records.size() < most) {
    if (taken_ == ready_.size()) {
      if (!records.empty() && !has_more_at_hand()) break;
      if (!refill()) break;
    }
    const auto first = std::make_move_iterator(ready_.begin() + static_cast<std::ptrdiff_t>(taken_));
    const std::size_t size = std::min(most - records.size(), ready_.size() - taken_);
    records.reserve(most);
    records.insert(records.end(), first, first + static_cast<std::ptrdiff_t>(size));
    taken_ += size;
  }
  return {source_, std::move(records)};
}

bool RecordStream::has_more_at_hand() const {
  return input_.is_list() || (reader_ && input_.is_ready() && !cutoff_.reached());
}

// Replaces the records that are ready. Returns false when no more will come.
bool RecordStream::refill() {
  ready_.clear();
  taken_ = 0;
  if (!reader_) {
    std::optional<Input::Source> source = input_.open();
    if (!source) return false;
    source_ = input_.is_list() ? Input::Source{"input"} : std::move(*source);
    reader_.emplace(Reading::rules_and_marks);
    source_had_record_ = false;
  }
  const std::optional<std::string_view> bytes = reader_->has_given_up() ? "" : input_.read();
  if (bytes && bytes->empty()) {
    reader_->finish(ready_);
    reader_.reset();
    if (!source_had_record_ && ready_.empty())
      ready_.push_back({.problem = std::string(kNoPuzzleFound), .line = 1});
    number_on("");
    return true;
  }
  if (bytes) {
    reader_->feed(*bytes, ready_);
    number_on(*bytes);
  }
  const bool is_first = !std::exchange(has_read_, true);
  source_had_record_ |= !ready_.empty();
  // The first bytes are read to their end, so that a lone puzzle is answered, if only with "unknown".
  is_cut_off_ = ready_.empty() && (!bytes || (!is_first && cutoff_.reached()));
  return !is_cut_off_;
}

// Of the records that are ready, which `bytes` completed. As if the items were joined by line feeds.
void RecordStream::number_on(std::string_view bytes) {
  if (!input_.is_list()) return;
  for (Record& record : ready_) record.line += lines_before_;
  lines_read_ += std::ranges::count(bytes, '\n');
  if (bytes.empty()) lines_before_ = ++lines_read_;
}

}  // namespace windoku::service
