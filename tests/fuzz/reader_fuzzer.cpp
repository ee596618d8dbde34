// Feeds any bytes to the reader. Beside the sanitizers' checks, the records must not depend on where the
// bytes are cut, and each must survive being written and read again.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "windoku/formats/read/beside/stated_rules.hpp"
#include "windoku/formats/reader.hpp"
#include "windoku/formats/write/report.hpp"
#include "windoku/formats/write/writer.hpp"

namespace windoku {
namespace {

void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "It is not true that %s.\n", claim);
  std::abort();
}

bool are_equal(const Record& one, const Record& other) {
  return one.puzzle == other.puzzle && one.problem == other.problem && one.note == other.note &&
         one.line == other.line && one.rules == other.rules && one.regions == other.regions &&
         one.struck == other.struck && one.placed == other.placed &&
         one.mentioned_rules == other.mentioned_rules;
}

std::vector<Record> read_in_pieces(std::string_view text, std::size_t size) {
  std::vector<Record> records;
  Reader reader(Reading::rules_and_marks);
  for (std::size_t start = 0; start < text.size(); start += size)
    reader.feed(text.substr(start, size), records);
  reader.finish(records);
  return records;
}

void write_and_read(const Record& record, Format format) {
  const Writer writer{.format = format};
  const Report report{.puzzle = record.puzzle,
                      .struck = record.struck,
                      .rules = record.rules_or(Rules()),
                      .names_rules = true,
                      .line_fields = record.puzzle ? "" : "invalid",
                      .note = record.note};
  // Clues that lie in patches, and so clash, read as a map.
  if (writer.obstacle_to(report) || (record.puzzle && is_map(*record.puzzle))) return;
  std::string text = writer.header();
  writer.append(report, text);
  require(text.find('\x1b') == std::string::npos, "no escape character is written");
  const std::vector<Record> again = read_puzzles(text, Reading::rules_and_marks);
  require(again.size() == 1 && again.front().puzzle.has_value() == record.puzzle.has_value(),
          "a record reads back");
  if (!record.puzzle) return;
  const Puzzle before(*record.puzzle, record.struck);
  const Puzzle after(*again.front().puzzle, again.front().struck);
  require(std::ranges::all_of(kCells, [&](Cell cell) { return before.allowed(cell) == after.allowed(cell); }),
          "clues and marks read back the same");
  require(writer.leaves_out_rules(report) || again.front().rules_or(Rules()) == report.rules,
          "rules read back the same");
}

void exercise(std::string_view text) {
  const std::vector<Record> records = read_puzzles(text, Reading::rules_and_marks);
  const std::vector<Record> cut = read_in_pieces(text, 1 + text.size() % 61);
  require(std::ranges::equal(records, cut, are_equal) ||
              std::ranges::count(cut, ProblemKind::lone_map, &Record::problem_kind) > 0,
          "cuts change nothing, but that a map may come too late");
  for (const Record& record : records) {
    require(record.puzzle.has_value() == record.problem.empty(), "a record has a puzzle or a problem");
  }
  if (!records.empty()) write_and_read(records.back(), kFormats[text.size() % kFormats.size()]);
}

}  // namespace
}  // namespace windoku

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  windoku::exercise({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
