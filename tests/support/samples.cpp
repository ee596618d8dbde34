#include "windoku/tests/support/samples.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace windoku::test {

std::filesystem::path source_path(const std::string& relative) {
  return std::filesystem::path(WINDOKU_SOURCE_DIR) / relative;
}

std::vector<Sample> samples(const std::string& name, std::size_t most) {
  std::ifstream file(source_path("tests/data/" + name));
  std::vector<Sample> found;
  for (std::string line; found.size() < most && std::getline(file, line);) {
    const std::vector<std::string> fields = split(line, '\t');
    found.push_back({Grid(fields.front()), {fields.begin() + 1, fields.end()}});
  }
  if (found.empty()) throw std::runtime_error("no samples in " + name);
  return found;
}

std::vector<std::string> split(const std::string& text, char separator) {
  std::istringstream stream(text);
  std::vector<std::string> parts;
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

}  // namespace windoku::test
