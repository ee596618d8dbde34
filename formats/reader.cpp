#include "windoku/formats/reader.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "windoku/formats/read/beside/gate.hpp"
#include "windoku/formats/read/beside/pairing.hpp"
#include "windoku/formats/read/beside/rule_words.hpp"
#include "windoku/formats/read/line_reader.hpp"
#include "windoku/formats/read/records.hpp"

namespace windoku {
namespace {

void refuse_unless_plain(Record& record) {
  const bool has_rules = record.regions || (record.rules && record.rules->variant() == Variant::composed);
  if (has_rules) make_unreadable(record, "the puzzle has rules of its own, which a plain grid cannot carry");
  if (!record.struck.empty())
    make_unreadable(record, "the puzzle has pencil marks, which a plain grid cannot carry");
}

}  // namespace

// Cuts the bytes into lines, and is the one way out for records.
struct Reader::State {
  Reading reading;
  LineReader lines;
  Pairing pairing;
  Gate gate;
  std::string pending;          // the start of a line whose end has not come
  bool skips_line = false;      // the line is too long, and has been reported
  bool follows_return = false;  // so a line feed now ends no line
  bool has_given_up = false;
  bool has_read_puzzle = false;
  bool has_told_layouts = false;

  void hand_out(std::vector<Record>& records, std::size_t first, bool is_end) {
    using Next = Pairing::Next;
    const bool has_begun =
        reading != Reading::plain_grids && (pending.size() >= kSide || lines.has_open_grid());
    const Next next = has_begun ? Next::record : Next::unknown;
    pairing.apply(records, first, is_end ? Next::end : next);
    if (is_end) lines.close_heading(records);
    for (Record& record : std::span(records).subspan(first)) {
      if (!record.note.empty()) gate.pass(record, kNoteLabel, record.note);
    }
    if (!has_read_puzzle) drop_repeated_refusals(records, first);
    if (reading == Reading::plain_grids)
      std::ranges::for_each(std::span(records).subspan(first), refuse_unless_plain);
  }

  void drop_repeated_refusals(std::vector<Record>& records, std::size_t first) {
    const auto is_repeat = [&](const Record& record) {
      has_read_puzzle |= record.puzzle.has_value();
      return !has_read_puzzle && record.problem_kind == ProblemKind::unknown_layout &&
             std::exchange(has_told_layouts, true);
    };
    records.resize(records.size() -
                   std::ranges::remove_if(std::span(records).subspan(first), is_repeat).size());
  }

  void take(std::string_view piece, bool ends_line, std::vector<Record>& records) {
    if (!skips_line && pending.size() + piece.size() > kMostInputBytes) {
      lines.refuse("the line is longer than 1 MB", records);
      skips_line = true;
    }
    if (skips_line) {
      pending.clear();
      skips_line = !ends_line;
    } else if (!ends_line) {
      pending += piece;
    } else {
      lines.take(pending.empty() ? piece : std::string_view(pending += piece), records);
      pending.clear();
    }
  }

  void split(std::string_view bytes, std::vector<Record>& records) {
    // Each is searched for again only once it is passed, as a file may have none of one kind.
    std::size_t next_feed = bytes.find('\n');
    std::size_t next_return = bytes.find('\r');
    std::size_t start = 0;
    for (std::size_t end = 0; (end = std::min(next_feed, next_return)) < bytes.size(); start = end + 1) {
      const bool is_return = end == next_return;
      if (!std::exchange(follows_return, is_return) || is_return || end > start)
        take(bytes.substr(start, end - start), true, records);
      (is_return ? next_return : next_feed) = bytes.find(bytes[end], end + 1);
    }
    if (start == bytes.size()) return;
    follows_return = false;
    take(bytes.substr(start), false, records);
  }
};

Reader::Reader() : Reader(Reading::plain_grids) {}
Reader::Reader(Reading reading) : state_(std::make_unique<State>(State{reading})) {}
Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

void Reader::feed(std::string_view bytes, std::vector<Record>& records) {
  if (state_->has_given_up) return;
  const std::size_t first = records.size();
  const std::size_t zero = bytes.find('\0');
  state_->split(bytes.substr(0, zero), records);
  state_->has_given_up = zero != std::string_view::npos;
  if (state_->has_given_up) {
    state_->lines.refuse(
        "the file holds NUL bytes, as UTF-16 and xlsx files do; save it as UTF-8 text or as CSV UTF-8",
        records);
  }
  state_->hand_out(records, first, state_->has_given_up);
}

void Reader::finish(std::vector<Record>& records) {
  if (state_->has_given_up) return;
  const std::size_t first = records.size();
  if (!state_->pending.empty()) state_->take("", true, records);
  state_->lines.close(records);
  state_->hand_out(records, first, true);
}

bool Reader::has_given_up() const { return state_->has_given_up; }

std::vector<Record> read_puzzles(std::string_view text) { return read_puzzles(text, Reading::plain_grids); }

std::vector<Record> read_puzzles(std::string_view text, Reading reading) {
  std::vector<Record> records;
  Reader reader(reading);
  reader.feed(text, records);
  reader.finish(records);
  return records;
}

}  // namespace windoku
