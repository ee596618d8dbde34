#include "windoku/formats/read/pairing.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

#include "windoku/formats/read/records.hpp"

namespace windoku {
namespace {

constexpr std::size_t kOpeningSize = 4;

bool is_rules_line(const Record& record) { return record.problem == kLoneRules; }

// What came with rules or marks is a puzzle, however it looks.
bool is_lone_map(const Record& record) {
  return record.puzzle && is_map(*record.puzzle) && !record.rules && !record.regions && record.struck.empty();
}

}  // namespace

void Pairing::apply(std::vector<Record>& records, std::size_t first, Next next) {
  const std::span fresh = std::span(records).subspan(first);
  for (std::size_t index = 0; index < fresh.size() && opening_.size() < kOpeningSize; ++index) {
    if (!is_rules_line(fresh[index])) opening_ += is_lone_map(fresh[index]) ? 'M' : 'P';
  }
  const auto is_heading = [](const Record& record) { return is_rules_line(record) || is_lone_map(record); };
  const bool is_end = next == Next::end;
  const bool is_in_doubt = opening_ == "PM" || opening_ == "PMP" || (opening_ == "P" && next == Next::record);
  if (!is_in_doubt && waiting_.empty() && !heading_ && !maps_follow() &&
      std::ranges::none_of(fresh, is_heading))
    return;

  std::ranges::move(fresh, std::back_inserter(waiting_));
  records.resize(first);
  if (is_in_doubt && !is_end && waiting_.size() <= 2 * kOpeningSize) return;
  for (Record& record : std::exchange(waiting_, {})) take(std::move(record), records);
  if (!is_end) return;
  release(records);
  if (heading_) records.push_back({.problem = std::string(problem_if_lone_), .line = heading_->line});
  heading_.reset();
}

void Pairing::take(Record record, std::vector<Record>& records) {
  if (is_rules_line(record)) {
    names_.add_to(heading_for({.line = record.line}, kLoneRules), record.note);
  } else if (!is_lone_map(record)) {
    take_puzzle(std::move(record), records);
  } else if (!maps_follow()) {
    add_map(heading_for(record, kLoneMap), *record.puzzle);
  } else if (held_) {
    add_map(*held_, *record.puzzle);
  } else {
    make_unreadable(record, kLoneMap);
    records.push_back(std::move(record));
  }
}

void Pairing::take_puzzle(Record record, std::vector<Record>& records) {
  release(records);
  if (const std::optional<Record> heading = std::exchange(heading_, std::nullopt)) {
    if (!heading->puzzle) make_unreadable(record, heading->problem);
    if (heading->rules) add_rules(record, *heading->rules);
    if (heading->regions) add_regions(record, *heading->regions);
    if (record.note.empty()) record.note = heading->note;
  }
  if (maps_follow()) {
    held_ = std::move(record);
  } else {
    records.push_back(std::move(record));
  }
}

Record& Pairing::heading_for(const Record& part, std::string_view problem) {
  if (heading_) return *heading_;
  problem_if_lone_ = problem;
  return heading_.emplace(Record{.puzzle = Grid(), .note = part.note, .line = part.line});
}

void Pairing::release(std::vector<Record>& records) {
  if (!held_) return;
  if (!held_->rules && !held_->regions)
    make_unreadable(*held_, "the puzzle has no map after it, as the file's first has");
  records.push_back(*std::exchange(held_, std::nullopt));
}

}  // namespace windoku
