// The manual's examples are run, so that it cannot drift from the program.
#include <gmock/gmock.h>

#include "windoku/tests/support/samples.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku {
namespace {

// The lines of a page's code blocks in one language.
std::string code_in(const std::string& page, const std::string& language) {
  std::string code;
  bool inside = false;
  for (const std::string& line : test::split(test::Shell().read(test::source_path(page)), '\n')) {
    if (line.starts_with("```")) {
      inside = line == "```" + language;
    } else if (inside && line != "scripts/test") {  // which is running now
      code += line + '\n';
    }
  }
  return code;
}

std::vector<std::string> pages_with_commands() {
  std::vector<std::string> pages = {"README"};
  for (const auto& entry : std::filesystem::directory_iterator(test::source_path("docs"))) {
    const std::string page = "docs/" + entry.path().stem().string();
    if (entry.path().extension() == ".md" && !code_in(page + ".md", "sh").empty()) pages.push_back(page);
  }
  return pages;
}

class Page : public testing::TestWithParam<std::string> {};

TEST_P(Page, CommandsRun) {
  const std::string commands = code_in(GetParam() + ".md", "sh");
  ASSERT_THAT(commands, testing::HasSubstr("windoku "));
  const auto run =
      test::Shell().run("mkdir scripts docs; ln -s \"$(command -v windoku)\" scripts; set -ex\n" + commands);
  EXPECT_EQ(run.exit, 0) << run.err;
}

INSTANTIATE_TEST_SUITE_P(Docs, Page, testing::ValuesIn(pages_with_commands()),
                         [](const auto& page) { return page.param.substr(page.param.find('/') + 1); });

TEST(Docs, TheReadmeShowsTheExampleThatIsCompiled) {
  EXPECT_EQ(code_in("README.md", "cpp"), test::Shell().read(test::source_path("examples/tour.cpp")));
}

}  // namespace
}  // namespace windoku
