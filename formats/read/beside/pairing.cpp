#include "windoku/formats/read/beside/pairing.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

#include "windoku/formats/read/beside/stated_rules.hpp"
#include "windoku/formats/read/records.hpp"

namespace windoku {
namespace {

constexpr std::size_t kOpeningSize = 4;

Record lone_map(const Record& map) {
  return {.problem = "the map has no puzzle of its own; put it above its puzzle",
          .note = map.note,
          .line = map.line,
          .problem_kind = ProblemKind::lone_map};
}

}  // namespace

void Pairing::apply(std::vector<Record>& records, std::size_t first, Next next) {
  const std::span fresh = std::span(records).subspan(first);
  for (std::size_t index = 0; index < fresh.size() && opening_.size() < kOpeningSize; ++index)
    opening_ += is_lone_map(fresh[index]) ? 'M' : 'P';
  const bool is_end = next == Next::end;
  const bool is_in_doubt = opening_ == "PM" || opening_ == "PMP" || (opening_ == "P" && next == Next::record);
  if (!is_in_doubt && waiting_.empty() && !heading_ && !maps_follow() &&
      std::ranges::none_of(fresh, is_lone_map))
    return;

  std::ranges::move(fresh, std::back_inserter(waiting_));
  records.resize(first);
  if (is_in_doubt && !is_end && waiting_.size() <= 2 * kOpeningSize) return;
  for (Record& record : std::exchange(waiting_, {})) take(std::move(record), records);
  if (!is_end) return;
  release(records);
  if (heading_) records.push_back(lone_map(*heading_));
  heading_.reset();
}

void Pairing::take(Record record, std::vector<Record>& records) {
  if (!is_lone_map(record)) {
    take_puzzle(std::move(record), records);
  } else if (!maps_follow()) {
    if (!heading_) heading_ = Record{.puzzle = Grid(), .note = record.note, .line = record.line};
    add_map(*heading_, *record.puzzle);
  } else if (held_) {
    add_map(*held_, *record.puzzle);
  } else {
    records.push_back(lone_map(record));
  }
}

void Pairing::take_puzzle(Record record, std::vector<Record>& records) {
  release(records);
  if (const std::optional<Record> heading = std::exchange(heading_, std::nullopt)) {
    inherit(record, *heading);
    if (record.note.empty()) record.note = heading->note;
  }
  if (maps_follow()) {
    held_ = std::move(record);
  } else {
    records.push_back(std::move(record));
  }
}

void Pairing::release(std::vector<Record>& records) {
  if (!held_) return;
  if (!held_->rules && !held_->regions)
    make_unreadable(*held_, "the puzzle has no map after it, as the file's first has");
  records.push_back(*std::exchange(held_, std::nullopt));
}

}  // namespace windoku
