#include "windoku/generator/sweep/ledger.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>
#include <stdexcept>

namespace windoku::sweep {
namespace {

std::string sealed(std::string_view fields) { return fmt::format("{}\t{:08x}", fields, digest_of(fields)); }
bool is_sealed(std::string_view line) { return line == sealed(line.substr(0, line.rfind('\t'))); }

}  // namespace

Ledger::Ledger(const Jobs& jobs)
    : jobs_(jobs), identity_(fmt::format("{}-{:08x}", jobs.scope().clues, jobs.identity())) {}

std::string_view Ledger::heading() {
  return "# sweep\tjob\tkind\ttwin\tswap\tmultiple\tnone\tunique\tchecked\tms\tfinds\tchecksum";
}

std::string Ledger::line_of(const Entry& entry) const {
  std::string finds;
  for (const Grid& find : entry.finds) finds += (finds.empty() ? "" : ",") + find.to_string();
  return sealed(fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}", identity_, entry.job,
                            jobs_.kind_name(jobs_.kind_of(entry.job)), fmt::join(entry.tally.puzzles, "\t"),
                            entry.tally.checked, entry.milliseconds, finds.empty() ? "-" : finds));
}

bool Ledger::is_torn(std::string_view text) const {
  return !text.empty() && (text.starts_with(identity_) || identity_.starts_with(text)) && !is_sealed(text);
}

// Sound only if writing what was read gives the same line.
std::optional<Entry> Ledger::entry_in(std::string_view line) const {
  std::istringstream fields{std::string(line)};
  std::string word;
  Entry entry;
  fields >> word >> entry.job >> word;
  for (std::uint64_t& count : entry.tally.puzzles) fields >> count;
  fields >> entry.tally.checked >> entry.milliseconds >> word;
  for (std::size_t at = 0; at + kCellCount <= word.size(); at += kCellCount + 1) {
    entry.finds.emplace(word.substr(at, kCellCount));
  }
  const bool is_sound = entry.job >= 0 && entry.job < jobs_.count() && line_of(entry) == line &&
                        entry.finds.empty() == (entry.tally.puzzles[as_unique] == 0);
  return is_sound ? std::optional(entry) : std::nullopt;
}

std::vector<int> Ledger::read(std::istream& lines) {
  std::vector<int> damaged;
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    if (line.ends_with('\r')) line.pop_back();
    if (line.empty() || line.starts_with('#')) continue;
    if (is_sealed(line) && !line.starts_with(identity_ + '\t')) {
      throw std::invalid_argument(
          fmt::format("line {} is of the sweep {}, and this one is {}; check --clues, --rules and --symmetry",
                      number, line.substr(0, line.find('\t')), identity_));
    }
    if (const std::optional<Entry> entry = is_sealed(line) ? entry_in(line) : std::nullopt) {
      add(*entry);
    } else {
      damaged.push_back(number);
    }
  }
  return damaged;
}

void Ledger::add(const Entry& entry) {
  const Entry& kept = entries_.emplace(entry.job, entry).first->second;
  const auto differs = [&](Way way) { return kept.tally.puzzles[way] != entry.tally.puzzles[way]; };
  if (kept.tally.total() != entry.tally.total() || differs(by_free_swap) || differs(as_none) ||
      differs(as_unique) || kept.finds != entry.finds) {
    throw std::invalid_argument(fmt::format("job {} has two lines that disagree", entry.job));
  }
}

std::vector<int> Ledger::missing_jobs() const {
  std::vector<int> missing;
  for (int job = 0; job < jobs_.count(); ++job) {
    if (!entries_.contains(job)) missing.push_back(job);
  }
  return missing;
}

std::vector<Account> Ledger::accounts() const {
  std::vector<Account> accounts(jobs_.kind_count());
  for (const auto& [job, entry] : entries_) {
    Account& account = accounts[jobs_.kind_of(job)];
    ++account.jobs;
    account.tally += entry.tally;
    account.milliseconds += entry.milliseconds;
    account.finds.insert(entry.finds.begin(), entry.finds.end());
  }
  return accounts;
}

// A kind with no job done yet is taken to be like the rest.
std::optional<double> Ledger::seconds_for(std::span<const int> jobs) const {
  if (entries_.empty()) return std::nullopt;
  const std::vector<Account> kinds = accounts();
  Account all{.jobs = static_cast<int>(entries_.size())};
  for (const Account& kind : kinds) all.milliseconds += kind.milliseconds;
  double seconds = 0;
  for (const int job : jobs) {
    const Account& kind = kinds[jobs_.kind_of(job)];
    const Account& sample = kind.jobs > 0 ? kind : all;
    seconds += static_cast<double>(sample.milliseconds) / 1000 / sample.jobs;
  }
  return seconds;
}

std::optional<std::set<Grid>> Ledger::verdict() const {
  if (!missing_jobs().empty()) return std::nullopt;
  std::set<Grid> finds;
  std::size_t kind = 0;
  for (Account& account : accounts()) {
    const std::uint64_t due = jobs_.puzzle_count(kind);
    if (account.tally.total() != due) {
      throw std::logic_error(
          fmt::format("the jobs for {} add up to {} puzzles, not {}, so there is no verdict",
                      jobs_.kind_name(kind), account.tally.total(), due));
    }
    finds.merge(account.finds);
    ++kind;
  }
  return finds;
}

}  // namespace windoku::sweep
