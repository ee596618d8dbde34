#include "windoku/service/commands/prove.hpp"

#include "windoku/cli/commands.hpp"
#include "windoku/cli/io/file_batch.hpp"
#include "windoku/cli/io/output.hpp"

namespace windoku::cli {
namespace {

// An earlier puzzle's proof must not pass for one of this run's.
std::vector<std::filesystem::path> earlier_proofs(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> found;
  const auto add_those_in = [&](const std::filesystem::path& place) {
    for (const std::string_view name : kProofFiles) found.push_back(place / name);
  };
  add_those_in(folder);
  for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.is_directory() && is_record_number(entry.path().filename().native())) add_those_in(entry);
  }
  return found;
}

}  // namespace

ExitCode run_prove(const Arguments& arguments) {
  const std::filesystem::path target = arguments.text(kOutputFlag).value_or("");
  if (target.empty() || target == "-") throw Failure("prove needs -o FOLDER, for the files that it writes");
  OutputFolder folder(target, earlier_proofs);
  return run_file_batch(arguments, prove_command().batch(arguments), [&](PuzzleFiles made) {
    const std::string advice = advice_for(made.files, made.is_alone ? target : target / made.number);
    for (File& file : made.files) file.name.insert(0, made.is_alone ? "" : made.number + '/');
    folder.write(made.files);
    write_whole(std::nullopt, (made.is_alone ? "" : made.location + ": ") + advice);
  });
}

}  // namespace windoku::cli
