// Solving, counting and listing.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "windoku/puzzle/cutoff.hpp"
#include "windoku/puzzle/puzzle.hpp"
#include "windoku/puzzle/rules.hpp"
#include "windoku/puzzle/verdict.hpp"

namespace windoku {

/// Both give the same verdicts and counts.
enum class Engine {
  sat,     ///< Candidate elimination, then CaDiCaL.
  hybrid,  ///< A much faster vector search, which hands a stubborn puzzle over to CaDiCaL.
};
inline constexpr std::array kEngines = {Engine::sat, Engine::hybrid};

/// "sat" or "hybrid".
std::string_view name_of(Engine engine);

using SolutionVisitor = std::function<void(const Grid&)>;

class Search;

/// Setting up takes milliseconds, so keep one for many puzzles. No call affects the verdict of a later one.
/// Use each Solver from one thread at a time; different Solvers are independent.
class Solver {
 public:
  explicit Solver(const Rules& rules = Rules(), Engine engine = Engine::sat);
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  /// Any grid is accepted: clashing clues give `none`. A search that is cut off gives `unknown`.
  Verdict solve(const Grid& puzzle, const Cutoff& cutoff = {});

  /// The verdict on each puzzle, in order. With hundreds of puzzles or more, `hybrid` is several times as
  /// fast as in single calls. After a cutoff any of the verdicts may be `unknown`.
  std::vector<Verdict> solve_all(std::span<const Grid> puzzles, const Cutoff& cutoff = {});

  /// Counts solutions and stops on reaching `limit`. Throws std::invalid_argument if `limit` is 0.
  Count count(const Grid& puzzle, std::uint64_t limit, const Cutoff& cutoff = {});

  /// Like `count`, and shows each solution once to `visit`, in no promised order.
  /// `visit` must not use this Solver.
  Count enumerate(const Grid& puzzle, std::uint64_t limit, const SolutionVisitor& visit,
                  const Cutoff& cutoff = {});

  /// `solve`, `count` and `enumerate` for a puzzle with pencil marks, which bind.
  Verdict solve(const Puzzle& puzzle, const Cutoff& cutoff = {});
  Count count(const Puzzle& puzzle, std::uint64_t limit, const Cutoff& cutoff = {});
  Count enumerate(const Puzzle& puzzle, std::uint64_t limit, const SolutionVisitor& visit,
                  const Cutoff& cutoff = {});

  /// Whether any grid at all keeps the rules. Nothing if the search was cut off.
  std::optional<bool> rules_have_solution(const Cutoff& cutoff = {});

 private:
  std::unique_ptr<Search> search_;
};

}  // namespace windoku
