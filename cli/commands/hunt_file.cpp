#include "windoku/cli/commands/hunt_file.hpp"

#include <fmt/format.h>

#include <fstream>

#include "windoku/cli/io/byte_source.hpp"
#include "windoku/cli/io/interrupt.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/service/settings.hpp"

namespace windoku::cli {
namespace {

bool has_only_comments(const std::string& path, std::uint64_t size) {
  std::ifstream file(path);
  std::uint64_t start = 0;
  for (std::string line; start < size && std::getline(file, line); start += line.size() + 1) {
    const std::string_view text = trimmed(line, " \t\r\xef\xbb\xbf");
    if (!text.empty() && !text.starts_with('#') && !text.starts_with("//")) return false;
  }
  return true;
}

}  // namespace

std::optional<std::string> obstacle_to_hunting(const Record& record, const Rules& rules) {
  if (!record.puzzle) return record.problem;
  if (!record.struck.empty()) return service::refusal_of_marks("hunt");
  const Rules own = record.rules_or(rules);
  if (own == rules) return std::nullopt;
  return fmt::format("the puzzle has the rules {}, and the hunt has --rules {}", own.short_name(),
                     rules.name());
}

std::string HuntFile::line_of(const Grid& puzzle) const { return bare_line(puzzle, settings_.rules()); }

// The start of a line of ours, which is mostly blanks. Anything else is the user's, and stays.
bool HuntFile::ends_in_torn_line() const {
  const std::string_view line = file_.open_line();
  const std::string_view cells = line.substr(0, kCellCount);
  const std::string whole = line_of(Grid());
  return !line.empty() && line.size() < whole.size() &&
         cells.find_first_not_of(".123456789") == std::string::npos &&
         2 * std::ranges::count(cells, '.') >= std::ssize(cells) &&
         std::string_view(whole).substr(kCellCount).starts_with(line.substr(cells.size()));
}

void HuntFile::check(const Record& record, Solver& solver) const {
  const auto refuse = [&](std::string_view reason) {
    throw Failure(fmt::format("{}:{}: {}", file_.path(), record.line, reason));
  };
  if (const auto obstacle = obstacle_to_hunting(record, settings_.rules())) refuse(*obstacle);
  const Status status = solver.solve(*record.puzzle, settings_.cutoff).status;
  if (status == Status::unknown) throw CutOffWaiting{file_.path()};
  if (status != Status::unique)
    refuse(fmt::format("the puzzle is not unique with --rules {}", settings_.rules().name()));
}

void HuntFile::load(const std::function<void(const Grid&)>& visit) {
  const bool is_torn = ends_in_torn_line();
  const std::uint64_t size = file_.size() - (is_torn ? file_.open_line().size() : 0);
  Solver solver(settings_.rules(), Engine::hybrid);
  ByteSource source(file_.path());
  Reader reader(Reading::rules_and_marks);
  std::vector<Record> records;
  bool has_puzzle = false;
  std::uint64_t left = size;
  for (bool ended = false; !ended; records.clear()) {
    if (settings_.cutoff.reached() && left > 0) throw CutOffWaiting{file_.path()};
    const std::string_view bytes = source.read().value_or("").substr(0, left);
    left -= bytes.size();
    ended = bytes.empty();
    ended ? reader.finish(records) : reader.feed(bytes, records);
    for (const Record& record : records) {
      check(record, solver);
      visit(*record.puzzle);
      has_puzzle = true;
    }
  }
  if (!has_puzzle && !has_only_comments(file_.path(), size))
    throw Failure(fmt::format("{} holds text but no puzzle, so it is no collection to add to", file_.path()));
  if (is_torn) file_.drop_open_line();
}

void HuntFile::append(const Grid& puzzle) { file_.append(line_of(puzzle)); }

}  // namespace windoku::cli
