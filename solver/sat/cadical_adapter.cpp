#include "windoku/solver/sat/cadical_adapter.hpp"

#include <cadical.hpp>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <mutex>
#include <new>
#include <optional>

namespace windoku {
namespace {

constexpr int kSatisfiable = 10;
constexpr int kUnsatisfiable = 20;

// CaDiCaL's constructor writes statics that all instances share.
std::mutex construction;

// Counts the learnt clauses, and ends a search at the cutoff or when they are too many.
struct Watcher : CaDiCaL::Terminator, CaDiCaL::Learner {
  const Cutoff* cutoff = nullptr;
  std::uint64_t learnt = 0;
  std::uint64_t most_learnt = std::numeric_limits<std::uint64_t>::max();

  bool terminate() override { return learnt >= most_learnt || cutoff->reached(); }
  bool learning(int /*size*/) override {
    ++learnt;
    return false;  // the literals are not wanted
  }
  void learn(int /*literal*/) override {}
};

// CaDiCaL writes its proof to a C stream.
class MemoryFile {
 public:
  MemoryFile() : file_(open_memstream(&bytes_, &size_)) {
    if (file_ == nullptr) throw std::bad_alloc();
  }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() {
    std::fclose(file_);
    std::free(bytes_);
  }

  [[nodiscard]] std::FILE* file() const { return file_; }
  [[nodiscard]] std::string text() {
    if (std::fflush(file_) != 0 || std::ferror(file_) != 0) throw std::bad_alloc();
    return {bytes_, size_};
  }

 private:
  char* bytes_ = nullptr;
  std::size_t size_ = 0;
  std::FILE* file_;
};

}  // namespace

struct Cadical::Backend {
  std::optional<MemoryFile> trace;  // before the solver, which writes to it until it is destroyed
  Watcher watcher;
  CaDiCaL::Solver solver;
};

Cadical::Cadical(const Cnf& cnf, Tracing tracing) {
  {
    const std::scoped_lock lock(construction);
    backend_ = std::make_unique<Backend>();
  }
  CaDiCaL::Solver& solver = backend_->solver;
  solver.set("quiet", 1);
  solver.set("realtime", 1);  // process time costs a system call for each solve
  solver.set("profile", 0);
  solver.set("lucky", 0);  // trivial assignments never satisfy these rules
  // What one puzzle teaches seldom helps with the next, so learnt clauses are dropped early and not polished.
  // Any earlier, and a new instance spends a quarter of its first puzzle collecting garbage.
  solver.set("reduceint", 40);
  solver.set("reducetarget", 100);
  solver.set("reducetier2glue", 2);
  solver.set("inprocessing", 0);
  solver.set("eagersubsume", 0);
  solver.set("shrinkreap", 0);
  solver.set("chrono", 0);
  solver.connect_learner(&backend_->watcher);
  if (tracing == Tracing::on) {
    solver.set("binary", 0);
    solver.trace_proof(backend_->trace.emplace().file(), "memory");
  }
  for (const Section& section : cnf) {
    for (const Clause& clause : section.clauses) add(clause);
  }
}

Cadical::Cadical(const Rules& rules, Encoding encoding) : Cadical(Cnf()) {
  // Figures leave few digits to start from, so searches are long. One that only ever places digits, and never
  // starts again, takes half the time on the hardest.
  if (!rules.figures().empty()) {
    backend_->solver.set("stabilizeonly", 1);
    backend_->solver.set("forcephase", 1);
    backend_->solver.set("restart", 0);
    backend_->solver.set("rephase", 0);
  }
  helpers_ = for_each_clause_and_lemma(
      rules, encoding,
      [this](const std::string& /*family*/, std::span<const Literal> clause) { add(clause); });
}

void Cadical::add(std::span<const Literal> clause) {
  for (const Literal literal : clause) backend_->solver.add(literal.dimacs());
  backend_->solver.add(0);
}

Literal Cadical::add_under_selector(const Diagram& diagram, const Rules& rules) {
  const Literal selector = helpers_.next();
  for_each_clause(diagram, rules, helpers_, [&](const Clause& clause) {
    backend_->solver.add((~selector).dimacs());
    add(clause);
  });
  return selector;
}

Cadical::~Cadical() = default;

Answer Cadical::solve(std::span<const Literal> assumptions, const Clause& constraint, const Cutoff& cutoff) {
  CaDiCaL::Solver& solver = backend_->solver;
  for (const Literal literal : assumptions) solver.assume(literal.dimacs());
  if (!constraint.empty()) {
    for (const Literal literal : constraint) solver.constrain(literal.dimacs());
    solver.constrain(0);
  }
  ++calls_;
  backend_->watcher.cutoff = &cutoff;
  solver.connect_terminator(&backend_->watcher);
  const int result = solver.solve();
  solver.disconnect_terminator();
  if (result == kSatisfiable) return Answer::yes;
  if (result == kUnsatisfiable) return Answer::no;
  // In 1.5.3 a constraint outlives an interrupted solve. The next query could then be refuted wrongly, which
  // would read as "unique".
  solver.reset_constraint();
  solver.reset_assumptions();
  return Answer::unknown;
}

Grid Cadical::model() const {
  Grid grid;
  for (const Cell cell : kCells) {
    for (const Digit digit : kDigits) {
      // Positive literals only: what `val` returns for a negative one differs between versions.
      if (backend_->solver.val(Literal({cell, digit}).dimacs()) > 0) {
        grid.place(cell, digit);
        break;
      }
    }
  }
  return grid;
}

std::string Cadical::trace() {
  backend_->solver.flush_proof_trace();
  return backend_->trace->text();
}

std::uint64_t Cadical::learnt_clauses() const { return backend_->watcher.learnt; }

void Cadical::limit_learning(std::uint64_t clauses) { backend_->watcher.most_learnt = clauses; }

std::string Cadical::version() { return CaDiCaL::Solver::version(); }

}  // namespace windoku
