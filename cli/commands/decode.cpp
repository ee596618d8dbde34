#include "windoku/service/commands/decode.hpp"

#include "windoku/cli/commands.hpp"
#include "windoku/cli/io/byte_source.hpp"
#include "windoku/cli/io/interrupt.hpp"
#include "windoku/cli/io/result_writer.hpp"
#include "windoku/cli/options/settings.hpp"

namespace windoku::cli {

ExitCode run_decode(const Arguments& arguments) {
  constexpr std::size_t kMostMebibytes = 16;
  const DecodeRequest request(arguments, settings_of(arguments));
  std::vector<std::string> paths = arguments.operands();
  if (paths.empty()) paths.emplace_back("-");
  for (const std::string& path : paths) claim_input(path);

  ResultWriter writer(arguments, request.writer.header());
  writer.deliver({.remarks = request.remarks});
  for (const std::string& path : paths) {
    const std::optional<std::string> answer = read_whole(path, kMostMebibytes, "a solver's answer");
    if (!answer) {
      report_cutoff(writer.finished());
      writer.deliver({.exit = ExitCode::unfinished});
      break;
    }
    const std::string source = path == "-" ? "stdin" : path;
    writer.deliver(decode_answer(request, *answer, source, paths.size() > 1 ? source : ""));
  }
  return writer.finish();
}

}  // namespace windoku::cli
