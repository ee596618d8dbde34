#include "windoku/tests/support/shell.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "windoku/tests/support/samples.hpp"

namespace windoku::test {

std::vector<std::string> Finished::lines() const { return split(out, '\n'); }

bool is_sanitized() { return !std::string_view(WINDOKU_SANITIZE).empty(); }

Shell::Shell() {
  std::string pattern = std::filesystem::temp_directory_path() / "windoku-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  folder_ = pattern;
}

Shell::~Shell() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

Finished Shell::run(const std::string& command, const std::string& input) const {
  write(".command", command);
  write(".in", input);
  const int status =
      std::system(fmt::format("cd '{}' && PATH='{}':\"$PATH\" DATA='{}' bash .command <.in >.out 2>.err",
                              folder_.string(), WINDOKU_BINARY_DIR, source_path("tests/data").string())
                      .c_str());
  return {WEXITSTATUS(status), read(".out"), read(".err")};
}

void Shell::write(const std::string& name, const std::string& text) const {
  std::ofstream(folder_ / name) << text;
}

std::string Shell::read(const std::string& name) const {
  std::ostringstream text;
  text << std::ifstream(folder_ / name).rdbuf();
  return text.str();
}

}  // namespace windoku::test
