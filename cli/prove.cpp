#include <fmt/format.h>

#include <map>

#include "windoku/cli/commands.hpp"
#include "windoku/cli/file_batch.hpp"
#include "windoku/cli/output.hpp"
#include "windoku/cli/settings.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/solver/sat/proof.hpp"

namespace windoku::cli {
namespace {

namespace fs = std::filesystem;

constexpr Flag kFolderFlag = {"output", "FOLDER",
                              "where the files go (required); a batch gets numbered folders inside it", 'o'};

void write_files(const Proof& proof, const fs::path& folder) {
  const auto line_of = [](const std::optional<Grid>& grid) { return grid ? grid->to_string() + '\n' : ""; };
  const bool unique = proof.verdict.status == Status::unique;
  const std::map<std::string_view, std::string> files = {
      {"solution.txt", line_of(proof.verdict.solution)},
      {"second-solution.txt", line_of(proof.verdict.second_solution)},
      {"unique.cnf", unique ? proof.formula : ""},
      {"unique.drat", unique ? proof.refutation : ""},
      {"unsolvable.cnf", unique ? "" : proof.formula},
      {"unsolvable.drat", unique ? "" : proof.refutation}};
  make_folder(folder);
  for (const auto& [name, text] : files) {
    if (text.empty()) {
      fs::remove(folder / name);  // an earlier puzzle's proof must not pass for this one's
    } else {
      write_whole(folder / name, text);
    }
  }
}

// As a shell needs it, since the command is there to be pasted.
std::string shell_word(const fs::path& path) {
  constexpr std::string_view kPlain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789/._-";
  if (path.native().find_first_not_of(kPlain) == std::string::npos) return path;
  return fmt::format("'{}'", replaced(path.native(), "'", "'\\''"));
}

std::string advice_for(Status status, const fs::path& folder) {
  const auto file = [&](std::string_view name) { return shell_word(folder / name); };
  if (status == Status::multiple) {
    return fmt::format("The puzzle has multiple solutions. Two are in {} and {}.\n", file("solution.txt"),
                       file("second-solution.txt"));
  }
  if (status == Status::none) {
    return fmt::format("The puzzle has no solution. To check the proof:\n  drat-trim {} {}\n",
                       file("unsolvable.cnf"), file("unsolvable.drat"));
  }
  return fmt::format(
      "The solution in {} is unique. To check the proof that there is no other:\n  drat-trim {} {}\n",
      file("solution.txt"), file("unique.cnf"), file("unique.drat"));
}

ExitCode run(const Arguments& arguments) {
  const fs::path target = arguments.text(kFolderFlag).value_or("");
  if (target.empty() || target == "-") throw Failure("prove needs -o FOLDER, for the files that it writes");
  const Rules rules = rules_of(arguments);
  return run_file_batch(arguments, [&](const NumberedPuzzle& item, const Cutoff& cutoff) {
    const Proof proof = prove(rules, item.puzzle, cutoff);
    const Status status = proof.verdict.status;
    if (status == Status::unknown) return ExitCode::unfinished;
    const fs::path folder = item.is_alone ? target : target / item.number;
    write_files(proof, folder);
    write_whole(std::nullopt, (item.is_alone ? "" : item.location + ": ") + advice_for(status, folder));
    return status == Status::unique ? ExitCode::done : ExitCode::not_unique;
  });
}

}  // namespace

Command prove_command() {
  return {.name = "prove",
          .summary = "write a proof of uniqueness that drat-trim can check",
          .operands = kPuzzleOperands,
          .example = "windoku prove puzzle.txt -o proof",
          .flags = {kFolderFlag, kRulesFlag, kTimeLimitFlag},
          .run = run};
}

}  // namespace windoku::cli
