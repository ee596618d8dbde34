#include "windoku/cli/commands/sweep_folder.hpp"

#include <fmt/format.h>

#include <fstream>

#include "windoku/cli/io/console.hpp"
#include "windoku/cli/vocabulary.hpp"
#include "windoku/formats/markers.hpp"

namespace windoku::cli {
namespace {

// Returns the places of the damaged lines.
std::vector<std::string> add_ledgers(const std::filesystem::path& folder, sweep::Ledger& ledger) {
  std::error_code error;
  std::set<std::string> paths;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const std::filesystem::path& path = entry.path();
    if (path.filename().string().starts_with("ledger") && path.extension() == ".tsv") paths.insert(path);
  }
  if (error) throw Failure(fmt::format("cannot read the folder {}: {}", folder.string(), error.message()));
  std::vector<std::string> damaged;
  for (const std::string& path : paths) {
    std::ifstream file(path);
    try {
      for (const int line : ledger.read(file)) damaged.push_back(fmt::format("{}:{}", path, line));
    } catch (const std::invalid_argument& refusal) {
      throw Failure(fmt::format("{}: {}", path, refusal.what()));
    }
    if (!file.eof()) fail_to_read(path);
  }
  return damaged;
}

// Another sweep's folder is refused before anything in it is made or changed. The reading that counts comes
// later, once the ledger is locked and a torn line dropped.
const std::filesystem::path& own_folder(const std::filesystem::path& folder, sweep::Ledger trial) {
  make_folder(folder);
  add_ledgers(folder, trial);
  return folder;
}

}  // namespace

std::string line_of_find(const Grid& puzzle, const Rules& rules) {
  return puzzle.to_string() + (rules == Rules() ? "" : fmt::format("\t{}{}", kRulesField, rules.name()));
}

void read_ledgers(const std::filesystem::path& folder, sweep::Ledger& ledger) {
  for (const std::string& place : add_ledgers(folder, ledger))
    console::error(fmt::format("windoku: warning: {}: the line is damaged, and counts for nothing", place));
}

SweepFolder::SweepFolder(const std::filesystem::path& folder, const std::string& suffix,
                         sweep::Ledger& ledger)
    : ledger_(ledger),
      ledger_file_(own_folder(folder, ledger) / ("ledger" + suffix + ".tsv")),
      finds_file_(folder / ("finds" + suffix + ".txt")) {
  if (ledger.is_torn(ledger_file_.open_line())) ledger_file_.drop_open_line();
  read_ledgers(folder, ledger);
  if (ledger_file_.size() == 0) ledger_file_.append(sweep::Ledger::heading());
  std::ifstream finds(finds_file_.path());
  for (std::string line; std::getline(finds, line);) finds_.insert(line);
}

void SweepFolder::add(const sweep::Entry& entry) {
  const std::lock_guard lock(mutex_);
  ledger_file_.append(ledger_.line_of(entry));
  ledger_.add(entry);
}

std::optional<double> SweepFolder::seconds_for(std::span<const int> jobs) {
  const std::lock_guard lock(mutex_);
  return ledger_.seconds_for(jobs);
}

void SweepFolder::add_find(const std::string& line) {
  const std::lock_guard lock(mutex_);
  if (!finds_.insert(line).second) return;
  finds_file_.append(line);
  console::inform(fmt::format("Found: {}", line));
}

}  // namespace windoku::cli
