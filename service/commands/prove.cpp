#include "windoku/service/commands/prove.hpp"

#include <fmt/format.h>

#include "windoku/formats/text.hpp"
#include "windoku/service/commands.hpp"
#include "windoku/service/puzzle_task.hpp"
#include "windoku/solver/sat/proof.hpp"

namespace windoku::service {
namespace {

constexpr Flag kFolderFlag =
    output_flag("FOLDER", "where the files go (required); a batch gets numbered folders inside it");

void prove_puzzle(PuzzleTask& task) {
  const auto [verdict, formula, refutation] = prove(task.rules(), task.puzzle(), task.cutoff());
  if (verdict.solution) task.add_file({"solution.txt", verdict.solution->to_string() + '\n'});
  if (verdict.second_solution)
    task.add_file({"second-solution.txt", verdict.second_solution->to_string() + '\n'});
  if (!formula.empty()) {
    const std::string claim = verdict.status == Status::unique ? "unique" : "unsolvable";
    task.add_file({claim + ".cnf", formula});
    task.add_file({claim + ".drat", refutation});
  }
  task.require_unique(verdict.status);
}

// As a shell needs it, since the command is there to be pasted.
std::string shell_word(const std::string& path) {
  constexpr std::string_view kPlain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789/._-";
  if (path.find_first_not_of(kPlain) == std::string::npos) return path;
  return fmt::format("'{}'", replaced(path, "'", "'\\''"));
}

}  // namespace

std::string advice_for(std::span<const File> proof, const std::string& folder) {
  const auto path = [&](std::size_t index) {
    return shell_word(folder + (folder.ends_with('/') ? "" : "/") + proof[index].name);
  };
  if (proof.back().name == "second-solution.txt")
    return fmt::format("The puzzle has multiple solutions. Two are in {} and {}.\n", path(0), path(1));
  if (proof.back().name == "unsolvable.drat")
    return fmt::format("The puzzle has no solution. To check the proof:\n  drat-trim {} {}\n", path(0),
                       path(1));
  return fmt::format(
      "The solution in {} is unique. To check the proof that there is no other:\n  drat-trim {} {}\n",
      path(0), path(1), path(2));
}

Command prove_command() {
  return {.name = "prove",
          .summary = "write a proof of uniqueness that drat-trim can check",
          .operands = kPuzzleOperands,
          .example = "windoku prove puzzle.txt -o proof",
          .flags = {kFolderFlag, kRulesFlag, kTimeLimitFlag},
          .batch = [](const Options&) { return Batch{.answer = prove_puzzle, .writes_files = true}; }};
}

}  // namespace windoku::service
