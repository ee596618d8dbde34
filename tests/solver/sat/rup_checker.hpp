// A checker of refutations that shares no code with the program: it knows only DIMACS and unit propagation.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <sstream>
#include <string>
#include <vector>

namespace windoku::test {

/// Accepts a proof if each step, up to the empty clause, follows by reverse unit propagation: denying the
/// step and propagating must give a conflict. Deletions are skipped, which is sound since every clause kept
/// follows from the formula.
class RupChecker {
 public:
  static bool accepts(const std::string& formula, const std::string& proof) {
    RupChecker checker;
    for (const Literals& clause : clauses_in(formula)) checker.add(clause);
    for (const Literals& step : clauses_in(proof)) {
      if (!checker.implies(step)) return false;
      if (step.empty()) return true;
      checker.add(step);
    }
    return false;
  }

 private:
  using Literals = std::vector<int>;
  static constexpr int kVariables = 50'000;  // with the helpers of figures

  static std::vector<Literals> clauses_in(const std::string& text) {
    std::vector<Literals> clauses;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
      if (line.find_first_of("cpd") == 0) continue;
      Literals& clause = clauses.emplace_back();
      char* rest = line.data();
      while (const long literal = std::strtol(rest, &rest, 10)) clause.push_back(static_cast<int>(literal));
    }
    return clauses;
  }

  void add(const Literals& clause) {
    for (const int literal : clause) occurrences_.at(kVariables + literal).push_back(clauses_.size());
    clauses_.push_back(clause);
    const std::size_t settled = trail_.size();
    refuted_ = refuted_ || conflicts(clause) || propagation_conflicts(settled);
  }

  bool implies(const Literals& clause) {
    if (refuted_) return true;
    const std::size_t settled = trail_.size();
    const auto denial_conflicts = [&](int literal) { return conflicts({-literal}); };
    const bool implied = std::ranges::any_of(clause, denial_conflicts) || propagation_conflicts(settled);
    for (; trail_.size() > settled; trail_.pop_back()) holds_[kVariables + trail_.back()] = 0;
    return implied;
  }

  bool propagation_conflicts(std::size_t next) {
    for (; next < trail_.size(); ++next) {
      for (const std::size_t index : occurrences_[kVariables - trail_[next]]) {
        if (conflicts(clauses_[index])) return true;
      }
    }
    return false;
  }

  // Whether every literal is false. If all but one are, that one is made true.
  bool conflicts(const Literals& clause) {
    int open = 0;
    for (const int literal : clause) {
      if (holds_.at(kVariables - literal) != 0) continue;
      if (holds_[kVariables + literal] != 0 || open != 0) return false;
      open = literal;
    }
    if (open == 0) return true;
    holds_[kVariables + open] = 1;
    trail_.push_back(open);
    return false;
  }

  std::vector<Literals> clauses_;
  std::vector<std::vector<std::size_t>> occurrences_{2 * kVariables + 1};
  std::vector<char> holds_ = std::vector<char>(2 * kVariables + 1);
  Literals trail_;
  bool refuted_ = false;
};

}  // namespace windoku::test
