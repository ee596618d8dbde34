#include "windoku/formats/reader.hpp"

#include <stdexcept>

namespace windoku {

struct Reader::State {
  std::string pending;
  std::size_t line = 0;

  void end_line(std::vector<Record>& records) {
    Record record{.line = ++line};
    if (pending.empty()) return;
    try {
      record.puzzle = Grid(pending.substr(0, pending.find('\t')));
    } catch (const std::invalid_argument& error) {
      record.problem = error.what();
    }
    records.push_back(std::move(record));
    pending.clear();
  }
};

Reader::Reader() : state_(std::make_unique<State>()) {}
Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

void Reader::feed(std::string_view bytes, std::vector<Record>& records) {
  for (std::size_t end = 0; (end = bytes.find('\n')) != std::string_view::npos;
       bytes.remove_prefix(end + 1)) {
    state_->pending += bytes.substr(0, end);
    state_->end_line(records);
  }
  state_->pending += bytes;
}

void Reader::finish(std::vector<Record>& records) { state_->end_line(records); }

std::vector<Record> read_puzzles(std::string_view text) {
  std::vector<Record> records;
  Reader reader;
  reader.feed(text, records);
  reader.finish(records);
  return records;
}

}  // namespace windoku
