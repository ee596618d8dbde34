#include <fmt/format.h>

#include "windoku/formats/text.hpp"
#include "windoku/service/batch.hpp"
#include "windoku/service/model.hpp"
#include "windoku/service/puzzle_task.hpp"
#include "windoku/solver/sat/proof.hpp"

namespace windoku::service {
namespace {

constexpr Flag kFolderFlag =
    output_flag("FOLDER", "where the files go (required); a batch gets numbered folders inside it");

bool is_of_a_proof(std::string_view name, std::string_view /*line*/) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"solution.txt", "second-solution.txt", "unique.cnf", "unique.drat",
                                       "unsolvable.cnf", "unsolvable.drat"});
  return std::ranges::count(kNames, name) != 0;
}

std::string line_of_solution(const Grid& solution, const Rules& rules) {
  std::string line;
  Writer().append({.puzzle = solution, .rules = rules, .names_rules = rules.variant() != Variant::windoku},
                  line);
  return line;
}

void prove_puzzle(const Model& model, PuzzleTask& task) {
  const auto [verdict, formula, refutation] =
      prove(model.rules_of(task), task.puzzle(), task.cutoff(), model.encoding);
  std::vector<File> files;
  if (verdict.solution) files.push_back({"solution.txt", line_of_solution(*verdict.solution, task.rules())});
  if (verdict.second_solution)
    files.push_back({"second-solution.txt", line_of_solution(*verdict.second_solution, task.rules())});
  if (!formula.empty()) {
    const std::string claim = verdict.status == Status::unique ? "unique" : "unsolvable";
    files.push_back({claim + ".cnf", formula});
    files.push_back({claim + ".drat", refutation});
  }
  task.add_folder(std::move(files));
  task.require_unique(verdict.status);
}

// As a shell needs it, since the command is there to be pasted.
std::string shell_word(const std::string& path) {
  constexpr std::string_view kPlain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789/._-";
  if (path.find_first_not_of(kPlain) == std::string::npos) return path;
  return fmt::format("'{}'", replaced(path, "'", "'\\''"));
}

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

}  // namespace

Command prove_command() {
  return {.name = "prove",
          .summary = "write a proof of uniqueness that drat-trim can check",
          .operands = kPuzzleOperands,
          .example = "windoku prove puzzle.txt -o proof",
          .flags = {kFolderFlag, kEncodingFlag, kWithHiddenWindowsFlag, kWithoutHiddenWindowsFlag, kRulesFlag,
                    kTimeLimitFlag},
          .start =
              [](const Call& call) {
                return start_batch(call, {.answer = std::bind_front(prove_puzzle, Model(call.options, false)),
                                          .could_have_written = is_of_a_proof});
              },
          .yield = Yield::folder,
          .advice = advice_for};
}

}  // namespace windoku::service
