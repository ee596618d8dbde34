#include "windoku/service/commands/export.hpp"

#include <fstream>

#include "windoku/cli/commands.hpp"
#include "windoku/cli/io/console.hpp"
#include "windoku/cli/io/file_batch.hpp"
#include "windoku/cli/io/output.hpp"
#include "windoku/cli/options/settings.hpp"

namespace windoku::cli {
namespace {

// A user's own file of such a name is not ours to remove.
std::vector<std::filesystem::path> earlier_exports(const std::filesystem::path& folder,
                                                   const std::string& ending) {
  std::vector<std::filesystem::path> found;
  for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder)) {
    const std::filesystem::path& path = entry.path();
    if (path.extension() != ending || !is_record_number(path.stem().native()) || !is_regular_file(path))
      continue;
    std::string first_line;
    std::getline(std::ifstream(path), first_line);
    if (is_exported(first_line)) found.push_back(path);
  }
  return found;
}

}  // namespace

ExitCode run_export(const Arguments& arguments) {
  const std::string target = arguments.text(kOutputFlag).value_or("-");
  if (arguments.has(kRulesOnlyFlag)) {
    if (!arguments.operands().empty()) throw Failure("--rules-only takes no puzzle");
    write_whole(target, export_rules(arguments, settings_of(arguments)).bytes);
    return ExitCode::done;
  }

  const bool names_folder = target != "-" && (target.ends_with('/') || std::filesystem::is_directory(target));
  std::string ending;
  OutputFolder folder(target,
                      [&](const std::filesystem::path& path) { return earlier_exports(path, ending); });
  return run_file_batch(arguments, export_command().batch(arguments), [&](PuzzleFiles made) {
    if (!made.is_alone && target == "-") throw Failure("several puzzles need -o FOLDER, for one file each");
    File& file = made.files.front();
    if (made.is_alone && !names_folder) return write_whole(target, file.bytes);
    ending = std::filesystem::path(file.name).extension();
    file.name = made.number + ending;
    folder.write(made.files);
    console::detail("wrote " + (std::filesystem::path(target) / file.name).string());
  });
}

}  // namespace windoku::cli
