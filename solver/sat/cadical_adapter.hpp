// CaDiCaL in the project's types, with its traps closed.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "windoku/encoding/cnf.hpp"
#include "windoku/puzzle/cutoff.hpp"
#include "windoku/solver/answer.hpp"

namespace windoku {

class Cadical {
 public:
  enum class Tracing { off, on };

  explicit Cadical(const Cnf& cnf, Tracing tracing = Tracing::off);
  /// The rules alone.
  explicit Cadical(const Rules& rules, Encoding encoding = Encoding::exactly_one);
  ~Cadical();

  /// Is the formula satisfiable with `assumptions` and, unless it is empty, the clause `constraint`?
  /// Both last for this call alone.
  Answer solve(std::span<const Literal> assumptions, const Clause& constraint, const Cutoff& cutoff);

  void add(std::span<const Literal> clause);
  /// The diagram binds only while the literal that this returns is true. Requires a solver made from rules.
  Literal add_under_selector(const Diagram& diagram, const Rules& rules);

  /// From now on, `solve` says unknown once so many clauses have been learnt in all.
  void limit_learning(std::uint64_t clauses);

  /// Requires that the last `solve` said yes.
  [[nodiscard]] Grid model() const;
  /// The steps so far, as DRAT text. Requires Tracing::on.
  [[nodiscard]] std::string trace();

  [[nodiscard]] std::uint64_t calls() const { return calls_; }

  /// The clauses learnt so far, whether or not they are still kept.
  [[nodiscard]] std::uint64_t learnt_clauses() const;

  static std::string version();

 private:
  struct Backend;
  std::unique_ptr<Backend> backend_;
  Helpers helpers_;
  std::uint64_t calls_ = 0;
};

}  // namespace windoku
