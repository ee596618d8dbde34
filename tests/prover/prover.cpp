// The sweep's second prover, which shares no code with the program. It redoes the jobs on some lines of a
// ledger, and exits with 1 unless it gets the same counts and finds. Each puzzle that it counts as having
// several solutions is one that it has met and shown two for.
//
//   g++ -O3 -march=native -std=c++20 -o prover prover.cpp
//   prover windoku-x <ledger.tsv
#include <ctime>
#include <iostream>
#include <set>

#include "patterns.hpp"

namespace prover {
namespace {

// What equivalent puzzles have in common.
std::set<Grid> forms_of(const Rules& rules, const std::vector<Grid>& puzzles) {
  std::set<Grid> forms;
  for (const Grid& puzzle : puzzles) {
    std::set<Base> images;
    for (const Symmetry& symmetry : rules.symmetries)
      images.insert(image(Base(puzzle.begin(), puzzle.end()), symmetry));
    Grid least{};
    std::ranges::copy(*images.begin(), least.begin());
    forms.insert(least);
  }
  return forms;
}

std::vector<Grid> puzzles_in(const std::string& list) {
  std::vector<Grid> puzzles((list.size() + 1) / 82);
  for (std::size_t at = 0; at < list.size(); ++at) {
    if (list[at] >= '1' && list[at] <= '9')
      puzzles.at(at / 82)[list[at] - '1'] |= only(static_cast<int>(at % 82));
  }
  return puzzles;
}

bool agrees_with(const std::string& line, const Rules& rules, Solver& solver) {
  std::istringstream fields(line);
  std::string sweep;
  int job = 0;
  std::string kind;
  std::uint64_t by_twin = 0;
  Tally claimed;
  std::string unused;
  std::string finds;
  fields >> sweep >> job >> kind >> by_twin >> claimed.swap >> claimed.several >> claimed.none >>
      claimed.unique >> unused >> unused >> finds;
  if (!fields) throw std::invalid_argument("not a line of a ledger: " + line);

  const std::clock_t start = std::clock();
  Tally tally;
  if (kind.ends_with("x1")) {
    for (const auto& [base, parts] : parts_of_job(rules, std::stoi(sweep), job)) {
      Family family(solver, base, tally);
      for (const Part& part : parts) family.settle(part);
    }
  } else {
    Patterns(rules, kind, std::stoi(sweep)).settle(job, solver, tally);
  }
  const bool agrees = tally.swap == claimed.swap && tally.none == claimed.none &&
                      tally.unique == claimed.unique && tally.several == by_twin + claimed.several &&
                      forms_of(rules, tally.finds) == forms_of(rules, puzzles_in(finds));
  std::cout << sweep << " job " << job << ' ' << kind << (agrees ? " agrees: " : " DIFFERS: ") << tally.swap
            << " swap, " << tally.several << " several, " << tally.none << " none, " << tally.unique
            << " unique, " << (std::clock() - start) / CLOCKS_PER_SEC << " s" << std::endl;
  return agrees;
}

}  // namespace
}  // namespace prover

int main(int count, char** words) try {
  if (count != 2) throw std::invalid_argument("usage: prover RULES <LEDGER");
  const prover::Rules rules(words[1]);
  prover::Solver solver(rules);
  int jobs = 0;
  int agreed = 0;
  for (std::string line; std::getline(std::cin, line);) {
    if (line.empty() || line.starts_with('#')) continue;
    ++jobs;
    agreed += prover::agrees_with(line, rules, solver) ? 1 : 0;
  }
  std::cout << agreed << " of " << jobs << " jobs agree\n";
  return jobs > 0 && agreed == jobs ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "prover: " << error.what() << '\n';
  return 2;
}
